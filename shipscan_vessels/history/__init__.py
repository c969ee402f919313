"""Comparison across dates: tracks of stationary objects, arrivals and departures, and fixed objects."""

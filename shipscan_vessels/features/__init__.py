"""Measurements of candidates and of the sea around them."""

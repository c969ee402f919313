"""Alerts: each receiver gets each new vessel once, and every failure and gap in the observations."""

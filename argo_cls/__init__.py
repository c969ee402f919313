"""Argo, the small-vessel classifier."""

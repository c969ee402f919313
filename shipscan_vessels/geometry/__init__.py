"""Rotated boxes, non-maximum suppression and point matching."""

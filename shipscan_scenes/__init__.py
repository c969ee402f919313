"""Satellite scenes: discovery, sensor metadata, pixel access, georeferencing, masking and tiling."""

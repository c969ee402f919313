"""STAC documents and STAC API searches as scene sources."""

"""The steps from a tile's proposals to a scene's stored rows."""

"""Inference of bands, units and acquisition time for rasters that come without product metadata."""

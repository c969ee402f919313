"""Loaders for the public data sets that the bundled models are trained and tested on."""

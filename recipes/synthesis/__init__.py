"""Generators of training and test scenes. Each draws only from its `rng`, so a seed determines the scene."""

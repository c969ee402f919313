"""A scan as a pipeline for the executor: its stages, and the Arrow encoding of its blocks."""

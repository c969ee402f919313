"""Scripts that build the bundled models from the public data sets that their model cards credit."""

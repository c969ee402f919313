"""Model storage, optimisation and experiment tracking."""

"""Paired comparison of models on the same data, overall and by sensor and vessel length."""

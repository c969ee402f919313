"""Evaluation of a model, or of existing detections, against labels."""

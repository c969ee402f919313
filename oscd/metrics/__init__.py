"""Detection metrics: matching detections to labels, and average precision."""

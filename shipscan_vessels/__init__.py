"""Vessel data: box geometry, the detections table, AIS matching, history, exports and the report."""

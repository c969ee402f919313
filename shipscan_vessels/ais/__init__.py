"""Read AIS reports, interpolate vessel positions to the time of a scene, and match them to detections."""

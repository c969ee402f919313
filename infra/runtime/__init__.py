"""Execution environment: settings, worker processes, Ray and OpenVINO."""

"""Scanning: `api` is the way in, `run` drives the `engines`, and a `worker` turns `tiles` into `parts`."""

"""The model registry: its versions, and the promotion of a version to champion."""

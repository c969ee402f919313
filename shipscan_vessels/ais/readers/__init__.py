"""Readers that expose an AIS file of any supported format as a stream of named text columns."""

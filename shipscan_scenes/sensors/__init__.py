"""Readers of product metadata. To add one, subclass `base.Sensor` and list an instance in `registry.SENSORS`."""

"""GDAL drivers that are disabled, because they read pixels from any URL or path that the opened file specifies."""

INDIRECT_DRIVERS = "DAAS DERIVED EEDA EEDAI GTI HTTP KMLSUPEROVERLAY MRF NGW OGCAPI PLMOSAIC STACIT STACTA WCS WMS WMTS"

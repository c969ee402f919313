"""Argo as the second stage of a scan: the candidate classifier, its calibration, and corrections from votes."""

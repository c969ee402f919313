"""Grouping of listed files into scene sources."""

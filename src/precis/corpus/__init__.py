"""Corpus input: file discovery, one reader per format, filtering, splits and synthetic data."""

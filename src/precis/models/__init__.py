"""Keras models: their common interface and registry, their layers, and their on-disk format."""

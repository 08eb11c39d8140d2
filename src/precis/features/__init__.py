"""Vocabularies, word embeddings and the conversion of examples to model inputs."""

"""Alignment of generated tokens with the article, sentence compression and detokenization."""

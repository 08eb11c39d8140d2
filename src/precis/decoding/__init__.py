"""Beam search and its logits processors. Independent of any model and of any vocabulary."""

"""Transformers encoder-decoders, decoded by Precis's search.

`generator` and `checkpoint` can be imported without the optional extra `pretrained`.
"""

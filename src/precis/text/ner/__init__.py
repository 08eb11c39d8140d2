"""Named entity recognition, without entity types.

`detection` labels tokens, by `capitalization` where that is informative and by `model` elsewhere.
`mentions` groups the labeled tokens into spans, and `aliases` links the spans of one entity.
"""

"""One news model across beam sizes, decoding methods and re-rankers.

The thesis's page and the span pointer's page both contain this comparison.
"""

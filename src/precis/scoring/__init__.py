"""ROUGE, n-gram measures of summaries, and bootstrap confidence intervals."""

"""The values of `compat`. This module has no imports, so that argument parsing stays fast."""

ROUGE155 = "rouge155"
ROUGE_SCORE = "rouge-score"
COMPAT_MODES = (ROUGE155, ROUGE_SCORE)

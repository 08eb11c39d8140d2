"""Text preprocessing: tokenization, sentence splitting, POS tagging and anonymization.

`prepare.prepare` runs all steps on one document.
"""

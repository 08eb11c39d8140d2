"""Re-ranking of candidate summaries, and sentence selection. Imports no model."""

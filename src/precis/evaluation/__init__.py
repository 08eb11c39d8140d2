"""Each system's summaries, their per-article scores, and the means with their intervals."""

"""Running a trained model on examples: n-best lists, token probabilities and attention."""

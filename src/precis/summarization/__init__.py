"""The `Summarizer` API, which summarizes raw text with a trained model."""

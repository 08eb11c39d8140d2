"""Custom penalties: `NAME.py` defines `penalty(beta)`, which returns a `LogitsProcessor`."""

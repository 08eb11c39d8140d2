"""Custom re-rankers: `NAME.py` defines `rerank(case)`, which returns summaries, best first."""

"""Throughput of Precis and of its baselines. `docs/performance.md` describes the cases."""

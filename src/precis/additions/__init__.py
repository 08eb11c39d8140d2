"""User-defined attention scores, penalties and re-rankers: one module each.

A module's name is its name in `params.yaml`. `precis.config.additions` discovers and loads them.
"""

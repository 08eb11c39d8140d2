"""The schema of `params.yaml` and the per-stage configs resolved from it. Imports no algorithm."""

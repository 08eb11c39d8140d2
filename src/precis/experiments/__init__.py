"""The optional experiments of `study.extras`: their definitions, and a runner."""

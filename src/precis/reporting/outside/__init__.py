"""The page of the outside systems: the entries of `systems` in `params.yaml`."""

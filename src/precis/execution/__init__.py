"""`precis run`: executes the stages of `dvc.yaml` in parallel, with DVC's own bookkeeping."""

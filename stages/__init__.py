"""One module per stage of `dvc.yaml`. Each reads its config, calls the package, writes outputs."""

import os
import sys
from pathlib import Path

# `dvc exp run --temp` runs in a copy of the repository. It must import that copy's code, not the
# checkout that is installed in the environment.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

# NumPy's and JAX's results on a CPU depend on their thread counts. These are fixed, before either
# is imported, so that scores do not depend on the cores that a stage gets.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.setdefault("PJRT_NPROC", "1")

"""Add the finished run to the report that git tracks.

This script is not in `dvc.yaml`, so `dvc repro` never overwrites that report.
"""

from dvc.repo import Repo

from precis.config.study import StudyConfig
from precis.core.errors import PrecisError
from precis.reporting.publication import publish_run
from precis.reporting.published_report import PUBLISHED_DIRECTORY
from precis.reporting.verification import check_shipped_model

BESIDE, REPLACE = "beside", "replace"
UNCHECKED_STAGES = ("source", "report")  # The first always counts as changed.


def run(config: StudyConfig, *options: str) -> None:
    """Publish in `reports/published/`. `publish_run` describes `beside` and `replace`."""
    if not set(options) <= {BESIDE, REPLACE}:
        raise PrecisError(f"publish takes '{BESIDE}' and '{REPLACE}', got options={list(options)}")
    if stages := list_outdated_stages():
        # The record would attribute earlier results to the current code and parameters.
        raise PrecisError(f"out of date: {', '.join(stages)}; run `dvc repro` before publishing")
    lost_names = publish_run(nested=BESIDE in options, discard_conflicts=REPLACE in options)
    if lost_names:
        print(f"No longer published: {', '.join(lost_names)}")
    size = sum(path.stat().st_size for path in PUBLISHED_DIRECTORY.rglob("records/*/*"))
    print(f"Published in {PUBLISHED_DIRECTORY}/, whose records take {size / 1e6:.1f} MB.")
    if BESIDE not in options:
        for discrepancy in check_shipped_model():
            print(f"`make verify` will fail: {discrepancy}")


def list_outdated_stages() -> list[str]:
    """List the stages whose code, parameters, inputs or outputs differ from `dvc.lock`."""
    with Repo() as repository:
        return [stage for stage in repository.status() if stage not in UNCHECKED_STAGES]

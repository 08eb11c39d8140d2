"""Run the experiments that `study.extras` names."""

from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.pipeline import compute_code_hash
from precis.core.process import import_keras
from precis.core.storage import write_json
from precis.experiments.definitions import ExtrasConfig


def run(config: StudyConfig) -> None:
    """Write the scores and learning curves of each extra."""
    runs_by_extra = ExtrasConfig.load(paths.EXTRAS_CONFIG).runs_by_extra
    for extra, runs in runs_by_extra.items():
        import_keras()  # Imported here because most studies name no extra.
        from precis.experiments.runner import run_extra

        run_extra(extra, runs, compute_code_hash("extras"))
    write_json(paths.EXTRAS / "names.json", list(runs_by_extra))  # DVC warns about empty outputs.

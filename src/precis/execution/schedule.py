"""Which stage starts next, and on which cores and GPUs. This module starts no process."""

from collections.abc import Container, Mapping
from graphlib import TopologicalSorter

from precis.execution.estimates import compute_critical_paths
from precis.execution.parameters import DECODING_PREFIX, TRAINING_PREFIX, SchedulingParameters
from precis.execution.resources import Resources

MODEL_STAGE_PREFIXES = (TRAINING_PREFIX, DECODING_PREFIX)


def list_exclusive_stages(parameters: SchedulingParameters, machine: Resources) -> set[str]:
    """List the stages that require the whole machine, as `dvc repro` gives it to them."""
    stages = set()
    if parameters.devices != "one":
        stages |= {TRAINING_PREFIX + model for model in parameters.models}
    if not machine.gpu_ids:  # On a CPU, PyTorch's results can depend on its thread count.
        pretrained_models = [name for name, model in parameters.models.items() if model.pretrained]
        stages |= {
            DECODING_PREFIX + name
            for name, search in parameters.searches.items()
            if search.model in pretrained_models
        }
    return stages


class Schedule:
    """Starts the outdated stage with the longest critical path whenever a job is free.

    Reports compare the times of `train@` and `decode@` stages, so each gets exactly one share of
    the machine, even if others are idle. Another stage gets the whole machine if no such stage can
    run beside it, and otherwise one share.

    Args:
        dependencies: The direct upstream stages of each stage, in topological order.
        costs: The relative duration of each stage.
        machine: The resources to divide.
        job_count: The maximum number of concurrent stages.
        exclusive_stages: The stages that run alone, on the whole machine.

    Attributes:
        unfinished: The stages that `finish_stage` has not been called with.
    """

    def __init__(
        self,
        dependencies: Mapping[str, set[str]],
        costs: Mapping[str, float],
        machine: Resources,
        job_count: int,
        exclusive_stages: Container[str] = (),
    ) -> None:
        self.unfinished = set(dependencies)
        self._machine, self._shares = machine, machine.divide_into_shares(job_count)
        self._exclusive_stages = exclusive_stages
        self._priorities = compute_critical_paths(dependencies, costs)
        self._ancestors: dict[str, set[str]] = {}
        for stage, upstream in dependencies.items():
            self._ancestors[stage] = upstream.union(*(self._ancestors[name] for name in upstream))
        self._sorter = TopologicalSorter(dependencies)
        self._sorter.prepare()
        self._ready_stages: list[str] = []
        self._queue: list[str] = []
        self._reserved_shares: dict[str, list[Resources]] = {}

    def pop_ready_stage(self) -> str | None:
        """Return a further stage whose upstream stages have finished, if there is one.

        Pass it to `finish_stage` if it is up to date, and otherwise to `enqueue_stage`.
        """
        self._ready_stages.extend(self._sorter.get_ready())
        return self._ready_stages.pop(0) if self._ready_stages else None

    def enqueue_stage(self, stage: str) -> None:
        """Mark a ready stage as waiting for a free job."""
        self._queue.append(stage)
        self._queue.sort(key=self._priorities.__getitem__, reverse=True)

    def allocate_stage(self) -> tuple[str, Resources] | None:
        """Return the first queued stage with its resources, if it can start now."""
        if not self._queue:
            return None
        stage = self._queue[0]
        reserved = [share for shares in self._reserved_shares.values() for share in shares]
        free_shares = [share for share in self._shares if share not in reserved]
        is_exclusive = stage in self._exclusive_stages
        share_count = len(self._shares) if is_exclusive else 1
        if len(free_shares) < share_count:
            return None
        self._reserved_shares[self._queue.pop(0)] = free_shares[:share_count]
        uses_machine = is_exclusive or not self._may_overlap_model_stage(stage)
        return stage, self._machine if uses_machine else free_shares[0]

    def finish_stage(self, stage: str) -> None:
        """Free the stage's job, and make its downstream stages ready."""
        self._reserved_shares.pop(stage, None)
        self.unfinished.remove(stage)
        self._sorter.done(stage)

    def _may_overlap_model_stage(self, stage: str) -> bool:
        """Return whether `stage` is a model stage, or an unfinished one does not wait for it."""
        return any(
            other.startswith(MODEL_STAGE_PREFIXES) and stage not in self._ancestors[other]
            for other in self.unfinished
        )

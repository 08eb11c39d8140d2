"""Estimates of stage durations, which order the stages and give the remaining time."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from precis.config.model import POINTER_DECODER
from precis.config.names import EncoderName, ExtraName
from precis.config.tasks import HEADLINES
from precis.execution.parameters import (
    TRAINING_PREFIX,
    ModelParameters,
    SchedulingParameters,
    SearchParameters,
)

# Costs are approximate seconds on the `sample` preset. Only their ratios matter.
_STAGE_COSTS = {"preprocess": 5, "word2vec": 3, "probe": 8, "rerank": 10, "score": 10, "report": 20}
_EXTRA_COST = 200  # of an extra that trains models


def estimate_cost(stage: str, parameters: SchedulingParameters) -> float:
    """Return the relative duration of a stage, such as `train@HierEnc`, before any is measured."""
    group, _, key = stage.partition("@")
    if group == "extras":
        training_extras = set(parameters.study.extras) - {ExtraName.BETA, ExtraName.FAITHFULNESS}
        return 1 + _EXTRA_COST * len(training_extras)
    if group == "train":
        return _estimate_training_cost(parameters.models.get(key, ModelParameters()), parameters)
    if group == "decode":
        search = parameters.searches.get(key, SearchParameters())
        if parameters.models.get(search.model, ModelParameters()).pretrained:
            return 100
        return 2 if search.method == "greedy" else 10
    return _STAGE_COSTS.get(group, 1)


def _estimate_training_cost(model: ModelParameters, parameters: SchedulingParameters) -> float:
    if model.pretrained:
        return 1
    if (dataset := parameters.datasets.get(model.dataset)) and dataset.corpus == HEADLINES.name:
        return 8
    if model.decoder == POINTER_DECODER:
        return 15
    return 50 if model.encoder == EncoderName.SENTENCES else 100


def scale_costs(costs: Mapping[str, float], measured: Mapping[str, float]) -> dict[str, float]:
    """Convert `costs` to seconds, given the `measured` seconds of some stages.

    An unmeasured stage takes the seconds per cost of the most similar measured stages: those of its
    `foreach` group with its cost, or else those of its group, or else all but the training stages,
    whose time grows far faster with the size of the study.
    """

    def list_similarity_keys(stage: str) -> list[tuple]:
        group = stage.partition("@")[0]
        return [(group, costs[stage]), (group,), ()]

    total_seconds: dict[tuple, float] = defaultdict(float)
    total_costs: dict[tuple, float] = defaultdict(float)
    for stage, seconds in measured.items():
        *group_keys, fallback_key = list_similarity_keys(stage)
        for key in group_keys if stage.startswith(TRAINING_PREFIX) else [*group_keys, fallback_key]:
            total_seconds[key] += seconds
            total_costs[key] += costs[stage]

    def estimate_seconds(stage: str) -> float:
        keys = (key for key in list_similarity_keys(stage) if key in total_costs)
        return costs[stage] * next((total_seconds[key] / total_costs[key] for key in keys), 1)

    return {stage: estimate_seconds(stage) for stage in costs} | dict(measured)


def compute_critical_paths(
    dependencies: Mapping[str, Collection[str]], durations: Mapping[str, float]
) -> dict[str, float]:
    """Return, for each stage of `durations`, the longest path from its start to the study's end.

    Args:
        dependencies: The direct upstream stages of each stage, in topological order.
    """
    lengths: dict[str, float] = defaultdict(float)
    for stage in reversed(list(dependencies)):
        lengths[stage] += durations.get(stage, 0)
        for upstream in dependencies[stage]:
            lengths[upstream] = max(lengths[upstream], lengths[stage])
    return {stage: lengths[stage] for stage in durations}


def estimate_remaining_seconds(
    dependencies: Mapping[str, Collection[str]], durations: Mapping[str, float], job_count: int
) -> float:
    """Return the critical path of `durations`, or their sum per job if that is longer."""
    critical_paths = compute_critical_paths(dependencies, durations)
    return max([sum(durations.values()) / job_count, *critical_paths.values()])

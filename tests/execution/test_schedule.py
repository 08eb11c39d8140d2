"""The order and the resources of stages, and the estimates of their durations."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from precis.execution.estimates import estimate_cost, estimate_remaining_seconds, scale_costs
from precis.execution.logs import StageLog
from precis.execution.parameters import SchedulingParameters, load_parameters
from precis.execution.progress import ProgressDisplay
from precis.execution.resources import Resources, choose_job_count, detect_resources
from precis.execution.schedule import Schedule, list_exclusive_stages

MACHINE = Resources(4, (0, 1, 2, 3), ("5", "7"))


def simulate_run(dependencies, costs, job_count, exclusive_stages=()):
    """Return the start time, end time and resources of each stage, if it lasts its cost."""
    schedule = Schedule(dependencies, costs, MACHINE, job_count, exclusive_stages)
    runs, now = {}, 0
    while schedule.unfinished:
        for stage in iter(schedule.pop_ready_stage, None):
            schedule.enqueue_stage(stage)
        for stage, resources in iter(schedule.allocate_stage, None):
            runs[stage] = now, now + costs[stage], resources
        now, stage = min((runs[name][1], name) for name in schedule.unfinished & runs.keys())
        schedule.finish_stage(stage)
    return runs


@given(st.data(), st.integers(1, 4))
def test_schedule_respects_dependencies_and_isolates_model_stages(data, job_count):
    groups = data.draw(st.lists(st.sampled_from(["train", "decode", "other"]), max_size=9))
    dependencies, costs = {}, {}
    for index, group in enumerate(groups):
        upstream = {name for name in dependencies if data.draw(st.integers(0, 3)) == 0}
        dependencies[f"{group}@{index}"] = upstream
        costs[f"{group}@{index}"] = data.draw(st.integers(1, 9))
    exclusive_stages = {name for name in dependencies if data.draw(st.integers(0, 5)) == 0}
    runs = simulate_run(dependencies, costs, job_count, exclusive_stages)
    assert runs.keys() == dependencies.keys()
    for stage, (start, _, resources) in runs.items():
        assert all(runs[upstream][1] <= start for upstream in dependencies[stage])
        active = {name for name, (begin, end, _) in runs.items() if begin <= start < end}
        assert len(active) <= (1 if active & exclusive_stages else job_count)
        if stage in exclusive_stages:
            assert resources == MACHINE
        elif not stage.startswith("other"):
            assert (resources.core_count, resources.job_count) == (4 // job_count, job_count)
        if not all(name.startswith("other") for name in active):
            cpu_ids = [cpu_id for name in active for cpu_id in runs[name][2].cpu_ids]
            assert len(cpu_ids) == len(set(cpu_ids))


def test_longest_path_starts_first_and_the_last_stage_gets_the_machine():
    dependencies = {"train@a": set(), "train@b": set(), "train@c": set(), "decode@c": {"train@c"}}
    dependencies["score"] = set(dependencies)
    costs = {"train@a": 3, "train@b": 3, "train@c": 1, "decode@c": 5, "score": 1}
    runs = simulate_run(dependencies, costs, 2)
    assert runs["score"] == (6, 7, MACHINE)
    assert estimate_remaining_seconds(dependencies, costs, 2) == 7
    assert estimate_remaining_seconds(dependencies, costs, 1) == 13


def test_gpus_are_divided_and_then_shared():
    environments = [share.build_environment() for share in MACHINE.divide_into_shares(4)]
    assert [values["CUDA_VISIBLE_DEVICES"] for values in environments] == ["5", "7", "5", "7"]
    assert MACHINE.divide_into_shares(1) == [MACHINE] and MACHINE.build_environment() == {}


@pytest.mark.parametrize(
    ("value", "expected"), [("", ()), ("-1", ()), ("2, GPU-a1", ("2", "GPU-a1"))]
)
def test_visible_gpus_follow_the_environment(monkeypatch, value, expected):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", value)
    assert detect_resources().gpu_ids == expected


def test_default_job_count_is_limited_by_devices_models_and_memory(monkeypatch):
    monkeypatch.setattr("precis.execution.resources.MEMORY_BYTES_PER_JOB", 1)
    assert [choose_job_count(MACHINE, count) for count in (0, 1, 13)] == [1, 1, 2]
    assert choose_job_count(Resources(4), 13) == 4
    monkeypatch.setattr("precis.execution.resources.MEMORY_BYTES_PER_JOB", 1e20)
    assert choose_job_count(Resources(4), 13) == 1


def test_distributed_training_and_pytorch_on_a_cpu_are_exclusive():
    parameters = SchedulingParameters(
        devices="gpus",
        models={"a": {}, "BART": {"pretrained": "bart"}},
        searches={"a-beam": {"model": "a"}, "BART-beam": {"model": "BART"}},
    )
    assert list_exclusive_stages(parameters, MACHINE) == {"train@a", "train@BART"}
    parameters.devices = "one"
    assert list_exclusive_stages(parameters, Resources(4)) == {"decode@BART-beam"}


def test_costs_order_the_models_of_the_default_study(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = ["LSTM-1", "SpanPointer", "HierEnc", "AttnSeq2Seq"]
    costs = [estimate_cost(f"train@{name}", load_parameters()) for name in names]
    assert costs == sorted(set(costs))


def test_estimate_scales_with_the_most_similar_measured_stages():
    costs = {"train@a": 10, "train@b": 10, "train@c": 5, "train@d": 1}
    assert scale_costs(costs, {}) == costs
    seconds = scale_costs(costs, {"train@a": 100, "train@c": 200})
    assert seconds == {"train@a": 100, "train@b": 100, "train@c": 200, "train@d": 20}


def test_training_time_does_not_scale_the_estimates_of_other_stages():
    costs = {"ingest": 1, "train@a": 10, "score": 2}
    assert scale_costs(costs, {"ingest": 3}) == {"ingest": 3, "train@a": 30, "score": 6}
    assert scale_costs(costs, {"ingest": 3, "train@a": 5000})["score"] == 6


@pytest.mark.parametrize(("elapsed_minutes", "expected_minutes"), [(4, 6), (40, 30)])
def test_remaining_time_grows_once_a_stage_exceeds_its_estimate(
    tmp_path, monkeypatch, capsys, elapsed_minutes, expected_minutes
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("time.monotonic", lambda: 0)
    display = ProgressDisplay({"extras": []}, {"extras": 600}, job_count=1)
    display.start_stage("extras", Resources(1))
    monkeypatch.setattr("time.monotonic", lambda: 60 * elapsed_minutes)
    display.refresh_status()
    assert f"about {expected_minutes} min left" in capsys.readouterr().err


def test_log_separates_messages_from_the_progress_bar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    log = StageLog("train@a")
    with log.path.open("a", buffering=1) as file:
        file.write("Resuming\n\r 25%|#  | 30/120 [20:00<1:00:05,  1.5batch/s]")
        assert log.read_messages() == ["Resuming"]
        assert (log.progress, log.remaining_seconds) == (0.25, 3605)
        file.write("\nA warn")
        assert log.read_messages() == []
        file.write("ing\n")
    assert log.read_messages() == ["A warning"]
    assert log.read_last_messages(5) == ["Resuming", "A warning"]

"""`precis run` on small pipelines of shell commands, with `dvc repro` as the reference."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from dvc.lock import LockError
from dvc.repo import Repo
from filelock import FileLock
from ruamel.yaml import YAML

from precis.cli import main
from precis.core.paths import get_stage_times_path
from precis.core.storage import write_json
from precis.execution.repository import open_repository

STAGES = {
    "source": {"cmd": "echo 1 > source", "outs": ["source"], "always_changed": True},
    "train": {
        "foreach": ["a", "b"],
        "do": {
            "cmd": ["mkdir ${item}", "echo ${item} ${rate} > ${item}/weights"],
            "deps": ["source"],
            "params": ["rate"],
            "outs": ["${item}"],
        },
    },
    "report": {
        "cmd": "cat a/weights b/weights > report",
        "deps": ["a", "b"],
        "outs": [{"report": {"persist": True, "cache": False}}],
    },
}


@pytest.fixture(autouse=True)
def study_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    monkeypatch.setenv("SHELL", "/bin/sh")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    (tmp_path / "study").mkdir()
    monkeypatch.chdir(tmp_path / "study")
    Repo.init(no_scm=True).close()
    write_pipeline(STAGES)
    return tmp_path / "study"


@pytest.fixture
def run_precis(capsys):
    def run(*arguments, expected_status=0):
        status = main(["run", "--jobs", "2", *arguments])
        output = capsys.readouterr().err
        assert status == expected_status, output
        return output

    return run


def write_pipeline(stages, **parameters):
    YAML().dump({"stages": stages}, Path("dvc.yaml"))
    YAML().dump({"rate": 1, **parameters}, Path("params.yaml"))


def list_started_stages(output):
    return {line.split("'")[1] for line in output.splitlines() if line.startswith("Running stage")}


def read_state():
    files = [Path("dvc.lock"), Path("report"), *Path(".dvc/cache").rglob("*")]
    return {file: file.read_text() for file in files if file.is_file()}


def build_wait_command(path):
    return f"for _ in $(seq 600); do test -e {path} && exit 0; sleep 0.05; done; exit 1"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_lock_cache_and_run_cache_equal_those_of_dvc_repro(
    run_precis, study_directory, monkeypatch
):
    reference_directory = shutil.copytree(study_directory, study_directory.with_name("reference"))
    for rate, expected_stages in [
        (1, {"source", "train@a", "train@b", "report"}),
        (1, {"source"}),
        (2, {"source", "train@a", "train@b", "report"}),
        (1, {"source", "report"}),  # The run cache has both models.
    ]:
        monkeypatch.chdir(reference_directory)
        write_pipeline(STAGES, rate=rate)
        with Repo() as repo:
            repo.reproduce()
        expected_state = read_state()
        monkeypatch.chdir(study_directory)
        write_pipeline(STAGES, rate=rate)
        assert list_started_stages(run_precis()) == expected_stages
        assert read_state() == expected_state
    with Repo() as repo:
        assert repo.status() == {"source": ["always changed"]}


def test_target_runs_with_its_upstream_stages_only(run_precis):
    assert list_started_stages(run_precis("train@b")) == {"source", "train@b"}
    assert list_started_stages(run_precis("train")) == {"source", "train@a"}
    assert "nothing" in run_precis("nothing", expected_status=1)


def test_training_under_other_conditions_than_an_earlier_one_warns_once(run_precis):
    attempt = {"seconds": 1, "cores": 999, "jobs": 1}
    assert "Warning" not in run_precis("train@a")
    write_json(get_stage_times_path("train@a"), [attempt, attempt])
    assert run_precis().count("Warning: train@a ran with cores=999 and jobs=1") == 1


def test_frozen_stage_does_not_run(run_precis):
    run_precis()
    write_pipeline(STAGES | {"source": STAGES["source"] | {"frozen": True, "cmd": "false"}})
    assert list_started_stages(run_precis()) == set()


@pytest.mark.skipif(sys.platform != "linux", reason="requires CPU affinity")
def test_model_stages_run_concurrently_on_equal_shares(run_precis):
    describe = "echo $PRECIS_JOB_COUNT $OMP_NUM_THREADS $(env -i nproc) > ${key}"
    commands = [describe, build_wait_command("${item}")]
    train = {"foreach": {"a": "b", "b": "a"}, "do": {"cmd": commands, "outs": ["${key}"]}}
    write_pipeline({"train": train})
    original_cpus = os.sched_getaffinity(0)
    run_precis()
    job_count, _, cpu_count = Path("a").read_text().split()
    assert Path("a").read_text() == Path("b").read_text()
    assert (int(job_count), int(cpu_count)) == (2, max(1, len(original_cpus) // 2))
    assert os.sched_getaffinity(0) == original_cpus


def test_failure_names_the_stage_and_its_log_and_keeps_the_other_stage(run_precis):
    stages = {
        "bad": {"cmd": "echo no such corpus >&2; touch failed; exit 3", "outs": ["bad"]},
        "good": {"cmd": ["touch good", build_wait_command("failed")], "outs": ["good"]},
        "later": {"cmd": "touch later", "deps": ["bad"], "outs": ["later"]},
    }
    write_pipeline(stages)
    output = run_precis(expected_status=1)
    assert "\n  no such corpus\n" in output
    assert output.endswith("precis: stage bad failed (exit status 3), see results/logs/bad.log\n")
    assert Path("results/logs/bad.log").read_text() == "no such corpus\n"
    assert list(YAML().load(Path("dvc.lock"))["stages"]) == ["good"]


@pytest.mark.parametrize("field", ["deps", "outs"])
def test_missing_path_fails_its_stage(run_precis, field):
    write_pipeline({"bad": {"cmd": "true", field: ["absent"]}})
    last_line = run_precis(expected_status=1).splitlines()[-1]
    assert "stage bad failed" in last_line and "'absent' does not exist" in last_line


def test_truncated_lock_files_are_repaired_and_no_model_is_retrained(run_precis):
    run_precis()
    content = Path("dvc.lock").read_text()
    Path("dvc.lock").write_text(content[: content.index("train@b") + 3])
    Path(".dvc/tmp/rwlock").write_text('{"wri')
    output = run_precis()
    assert "Repaired dvc.lock" in output and "Removed .dvc/tmp/rwlock" in output
    assert list_started_stages(output) == {"source", "report"}
    assert Path("dvc.lock").read_text() == content


def test_second_run_is_refused(run_precis):
    with FileLock(".dvc/tmp/precis-run.lock"):
        assert "another `precis run` is active" in run_precis(expected_status=1)


def test_dvc_can_run_meanwhile_but_not_on_the_paths_of_a_running_stage(monkeypatch):
    with open_repository([]) as repository, repository.release_lock(["train@a"]), Repo() as repo:
        monkeypatch.setattr(sys, "argv", ["dvc", "repro"])
        with pytest.raises(LockError, match="is busy"):
            repo.status(["train@a"])
        assert "train@b" in repo.status(["train@b"])


def test_directory_without_a_study_is_an_error(run_precis):
    Path("dvc.yaml").unlink()
    assert "has no dvc.yaml" in run_precis(expected_status=1)


@pytest.mark.parametrize(
    ("signal_number", "prefix"),
    [(signal.SIGTERM, ""), pytest.param(signal.SIGINT, "trap '' INT;", marks=pytest.mark.slow)],
)
def test_stop_signal_records_finished_stages_and_leaves_no_process(signal_number, prefix):
    slow = {"cmd": f"{prefix} touch started; sleep 600; touch slow", "deps": ["source"]}
    write_pipeline({"source": STAGES["source"], "slow": slow | {"outs": ["slow"]}})
    program = "import sys; from precis.cli import main; sys.exit(main(['run']))"
    process = subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.DEVNULL)
    wait_until(Path("started").exists)
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal_number)
    assert process.wait(60) == 130
    assert not [p for p in descendants if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
    assert list(YAML().load(Path("dvc.lock"))["stages"]) == ["source"]
    assert not any(json.loads(Path(".dvc/tmp/rwlock").read_text()).values())

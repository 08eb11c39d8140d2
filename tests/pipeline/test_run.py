"""`precis run` on the real stages, and the fork server that it starts."""

import json
import os
import signal
import sys

import psutil
import pytest
from studies import SPLIT_SIZES, TINY_PRESET, Study
from support import ROOT

from precis.core.storage import read_yaml
from precis.execution.launcher import ForkServer

# Replaces Keras and the stages, as `stages/server.py` of a study.
STAGE_STUB = """
_preload_modules = lambda: None
def run_stage(stage, name, config):
    print(os.environ["DVC_STAGE"], config.study.name)
    if name == "HierEnc":
        os.kill(os.getpid(), signal.SIGKILL)
    raise OSError("disk full")
if __name__ == """


def create_study(directory):
    study = Study(directory, PYTHONPATH=str(ROOT / "src"))
    for name in ("TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS", "OMP_NUM_THREADS"):
        study.environment.pop(name, None)
    study.run_command("precis init .")
    study.set_parameters(TINY_PRESET | {"data": SPLIT_SIZES})
    study.keep_searches("AttnSeq2Seq-dbs-l", "HierEnc-beam", "SpanPointer-sample")
    return study


@pytest.mark.skipif(sys.platform != "linux", reason="the server runs only on Linux")
def test_fork_server_reports_exit_statuses_and_declines_other_stages_and_edited_code(tmp_path):
    study, log_path = create_study(tmp_path / "study"), tmp_path / "log"
    source = study.read_text("stages/server.py").replace("if __name__ == ", STAGE_STUB)
    (study.root / "stages/server.py").write_text(source)
    server = ForkServer(study.root, study.environment)
    assert server.run_stage(["train", "AttnSeq2Seq"], log_path) == 1
    assert set(log_path.read_text().splitlines()) == {"train@AttnSeq2Seq tiny", "precis: disk full"}
    assert server.run_stage(["train", "HierEnc"], log_path) == -signal.SIGKILL
    assert server.run_stage(["score"], log_path) is None
    os.utime(study.root / "src/precis/core/storage.py", (1, 1))
    assert server.run_stage(["train", "AttnSeq2Seq"], log_path) is None
    server.close()

    (study.root / "stages/server.py").unlink()  # as in a study of release 0.4.0
    server = ForkServer(study.root, study.environment)
    assert [server.run_stage(["probe"], log_path) for _ in range(2)] == [None, None]
    server.close()


@pytest.mark.slow
def test_interrupted_parallel_run_ends_with_the_results_of_dvc_repro(tmp_path):
    reference, study = create_study(tmp_path / "serial"), create_study(tmp_path / "parallel")
    reference.run_command("dvc repro score")

    process = study.start_command("precis run --jobs 2")
    next(line for line in process.stdout if "train@AttnSeq2Seq: Running" in line)
    descendants = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)  # as Ctrl-C does
    assert "Traceback" not in process.communicate()[0]
    assert process.returncode == 130
    assert not [p for p in descendants if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]

    assert "ingest" not in study.collect_executed_stages("precis run --jobs 2")
    assert study.collect_executed_stages("dvc repro") == set()
    expected, actual = list_output_hashes(reference.root), list_output_hashes(study.root)
    assert "results/scores.csv" in expected and expected.items() <= actual.items()
    attempts = json.loads(study.read_text("results/times/train@AttnSeq2Seq.json"))
    states = [(attempt["finished"], attempt["jobs"]) for attempt in attempts]
    assert states == [(False, 2), (True, 2)]


def list_output_hashes(root):
    """Return the hash of each output in `dvc.lock`, except those that hold times."""
    return {
        output["path"]: output["md5"]
        for stage in read_yaml(root / "dvc.lock")["stages"].values()
        for output in stage["outs"]
        if not output["path"].startswith(("results/tim", "results/curves"))
    }

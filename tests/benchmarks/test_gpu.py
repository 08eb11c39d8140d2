"""`make bench-gpu` at a tiny size, with the CPU in the role of the GPU."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import support

from benchmarks.gpu import runner
from benchmarks.gpu.checks import ModelCheck
from benchmarks.gpu.report import format_timings
from benchmarks.gpu.timing import ArticleCounts, Throughputs

TINY_COUNTS = ArticleCounts(training=4, decoding=2)


def build_tiny_study(*model_names):
    study = runner.load_thesis_study()
    return study.replace(
        models={name: study.models[name] for name in model_names},
        text=study.text.replace(max_input=16, max_sentences=2, max_output=12),
        vocabulary=study.vocabulary.replace(input=60, output=50),
        network=study.network.replace(word_dim=8, hidden=8, attention=8, cnn_maps=[2] * 7),
        pointer=study.pointer.replace(max_input=32, hidden=8, focus=16, output_words=20),
    )


@pytest.fixture(autouse=True)
def use_repository_root(monkeypatch):
    monkeypatch.chdir(support.ROOT)


def test_benchmark_checks_and_times_a_model(monkeypatch, capsys):
    monkeypatch.setattr(runner, "create_executor", lambda count, **_: ThreadPoolExecutor(count))
    study = build_tiny_study("AttnSeq2Seq")
    model = study.models["AttnSeq2Seq"].replace(attention="none", bidirectional=False)
    assert runner.run_benchmark(study.replace(models={"AttnSeq2Seq": model}), TINY_COUNTS, None)
    check_row, timing_row = (row for row in capsys.readouterr().out.split("\n") if "Attn" in row)
    assert "passed" in check_row
    assert all(float(cell.replace(",", "")) > 0 for cell in timing_row.split("|")[2:-1])


@pytest.mark.slow
def test_benchmark_runs_each_check_in_its_own_process(capsys):
    assert runner.run_benchmark(build_tiny_study("HierEnc+POS", "SpanPointer"), TINY_COUNTS, None)
    assert capsys.readouterr().out.count("passed") == 2


@pytest.mark.parametrize(
    "change",
    [
        {"last_loss": 2.0},
        {"is_repeatable": False},
        {"log_prob_error": 0.1},
        {"gradient_error": float("nan")},
    ],
)
def test_each_defect_fails_the_check(change):
    check = ModelCheck(2.0, 1.0, True, 1e-4, 1e-3)
    assert check.has_passed
    assert not check._replace(**change).has_passed


def test_timings_give_ratios_to_the_peer_and_minutes_per_epoch():
    table = format_timings({"A": Throughputs(1000, [90, 20])}, Throughputs(400, [30, 40]))
    cells = [cell.strip() for cell in table.split("\n")[2].split("|")[1:-1]]
    assert cells == ["A", "1,000 (2.5×)", "90 (3.0×)", "20 (0.5×)", "4.6"]

"""A user's study from the built wheel: a CSV corpus, additions, kills and full disks."""

import csv
import re
import resource
import shutil
import time
from pathlib import Path
from random import Random
from statistics import fmean

import pandas as pd
import pytest
from ruamel.yaml import YAML
from studies import TINY_PRESET, Study, install_wheel, kill_process_group
from support import ROOT

from precis.core.storage import read_json
from precis.corpus.synthetic import generate_story

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def committed_study(tmp_path_factory):
    directory = tmp_path_factory.mktemp("recovery")
    stories = [generate_story(str(index), 1) for index in range(160)]
    rows = [(story.id, story.article, story.summary) for story in stories]
    with (directory / "my.csv").open("w", encoding="cp1252", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerows([["Café news"], ["ID", "Body", "Teaser"], *rows, rows[0]])

    study = Study(directory / "study", PYTHONPATH=install_wheel(ROOT, directory))
    options = "--encoding cp1252 --article-column body --summary-column teaser"
    output = study.run_command(f"precis init . --data ../my.csv --preset sample {options}")
    assert "1 dropped" in output
    assert "my.csv" not in study.run_command("git ls-files")
    study.set_parameters(TINY_PRESET)
    study.keep_searches("AttnSeq2Seq-beam", "SpanPointer-sample")
    return study.run_and_commit()


def delete_outputs_and_cache(study):
    for name in (".dvc/cache", "artifacts", "models", "results", "reports"):
        shutil.rmtree(study.root / name)
    (study.root / "dvc.lock").unlink()


def delete_dvc_lock_files(study, output):
    """Apply the manual's recovery step for a truncated DVC file."""
    assert "failed to run" not in output, output  # That would be a failure of a stage.
    study.run_command("rm -f dvc.lock .dvc/tmp/rwlock")


def limit_file_size(max_bytes):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))


def count_recent_repeats(study, method):
    """Return the mean number of tokens per hypothesis that equal one of the five before them."""
    texts = pd.read_parquet(study.root / f"results/nbest/AttnSeq2Seq-{method}.parquet")["text"]
    return fmean(
        sum(token in tokens[max(0, index - 5) : index] for index, token in enumerate(tokens))
        for tokens in texts.str.split()
    )


def test_documented_additions_run_as_written_and_rerun_nothing_else(study):
    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    for code, path in re.findall(r"```python\n(# (\S+)\n.+?)```", page, re.S):
        (study.root / path).write_text(code)

    def add_documented_entries(values):
        for block in re.findall(r"```yaml\n(.+?)```", page, re.S):
            for section, entries in YAML().load(block).items():
                values[section].update(entries)

    study.edit_parameters(add_documented_entries)
    names = ("Cosine-beam", "AttnSeq2Seq-recent", "AttnSeq2Seq-dbs-recent")
    searches = {f"decode@{name}" for name in names}
    stages = study.collect_executed_stages("dvc repro")
    assert {stage for stage in stages if "@" in stage} == {"train@Cosine", *searches}
    report = study.read_text("reports/tiny/README.md")
    for label in ("Cosine", "recent", "dbs-recent", "Default + varied"):
        assert f"\n| {label} |" in report
    assert count_recent_repeats(study, "recent") < count_recent_repeats(study, "beam")

    options = "--model models/Cosine --method recent --reranker varied"
    study.run_command(f"precis summarize {options} {ROOT / 'docs/example.txt'}")
    with (study.root / "src/precis/additions/penalties/recent.py").open("a") as file:
        file.write("# edited\n")
    stages = study.collect_executed_stages(f"dvc repro {' '.join(searches)}")
    assert stages == {"plan", *searches} - {"decode@Cosine-beam"}


def test_corpus_under_data_and_notes_survive_a_full_rerun(study):
    (study.root / "data/corpus").mkdir()
    corpus_path = Path(shutil.copy(study.root / "../my.csv", study.root / "data/corpus"))
    notes = [study.root / name / "notes.md" for name in ("models/SpanPointer", "reports/tiny")]
    for path in notes:
        path.write_text("user data")
    command = "dvc exp run -S data.source=data/corpus/my.csv -S data.train=50"
    assert {"ingest", "train@SpanPointer", "report"} <= study.collect_executed_stages(command)
    assert corpus_path.read_bytes() == (study.root / "../my.csv").read_bytes()
    assert [path.read_text() for path in notes] == ["user data"] * 2


def test_changing_the_backend_retrains_and_changing_it_back_uses_the_cache(study):
    target, times_path = "decode@AttnSeq2Seq-beam", "results/times/train@AttnSeq2Seq.json"
    stages = study.collect_executed_stages(f"env KERAS_BACKEND=jax dvc repro {target}")
    assert stages == {"train@AttnSeq2Seq", target}
    assert "JAX" in study.read_text(times_path)
    assert study.collect_executed_stages(f"dvc exp run -S backend=jax {target}") == {"plan"}
    study.run_command("git checkout params.yaml")
    assert study.collect_executed_stages(f"dvc repro {target}") == set()
    assert "TensorFlow" in study.read_text(times_path)


def test_returning_to_a_preset_restores_results_from_the_cache(study):
    expected_scores = study.read_text("results/scores.csv")
    (study.root / "presets/other.yaml").write_text("seed: 2\ndata: {train: 50}\n")
    study.run_command("precis preset other")
    assert "train@AttnSeq2Seq" in study.collect_executed_stages("dvc repro decode@AttnSeq2Seq-beam")
    study.run_command("git checkout params.yaml")
    assert study.collect_executed_stages("dvc repro") <= {"report"}
    assert study.read_text("results/scores.csv") == expected_scores


def test_killing_every_stage_changes_no_score(study):
    expected_scores, rng, killed_stages = (
        study.read_text("results/scores.csv"),
        Random(1),
        {"source"},
    )
    times_directory = study.root / "results/times"
    seconds = {path.stem: read_json(path)[-1]["seconds"] for path in times_directory.iterdir()}
    delete_outputs_and_cache(study)
    may_be_truncated = False
    while True:
        process, output = study.start_command("dvc repro"), ""
        for line in process.stdout:
            output += line
            if (match := re.match("Running stage '(.+)'", line)) and match[1] not in killed_stages:
                killed_stages.add(match[1])
                # A factor above 1 kills DVC while it records the finished stage.
                time.sleep(rng.uniform(0.5, 1.2) * seconds[match[1]])
                kill_process_group(process)
                may_be_truncated = True
                break
        else:
            process.communicate()
            if process.returncode == 0:
                break
            assert may_be_truncated, output
            delete_dvc_lock_files(study, output)
            may_be_truncated = False
    study.commit_run()  # The first run's timings left the cache.
    assert {"ingest", "train@SpanPointer", "decode@AttnSeq2Seq-beam", "report"} <= killed_stages
    assert study.read_text("results/scores.csv") == expected_scores


@pytest.mark.parametrize(("path", "last_text"), [("dvc.lock", "- pa"), (".dvc/tmp/rwlock", "{")])
def test_deleting_a_truncated_dvc_file_repeats_no_work(study, path, last_text):
    expected_scores = study.read_text("results/scores.csv")
    (study.root / path).write_text("".join(study.read_text(path).partition(last_text)[:2]))
    delete_dvc_lock_files(study, study.run_command("dvc repro", expect_success=False))
    assert study.collect_executed_stages("dvc repro") <= {"report"}
    assert study.read_text("results/scores.csv") == expected_scores


def test_full_disk_gives_an_error_and_leaves_no_partial_output(study):
    stages = ["ingest", "preprocess plain", "vocabulary plain", "word2vec plain"]
    for stage in (*stages, "train AttnSeq2Seq", "probe", "rerank", "score"):
        output = study.run_command(
            f"python -m stages {stage}", expect_success=False, preexec_fn=limit_file_size(3000)
        )
        assert "Traceback" not in output
        assert re.search(r"precis: .*(File too large|is the disk full).*\n\Z", output)
    assert study.collect_executed_stages("dvc repro") == set()

    nbest_path = study.root / "results/nbest/AttnSeq2Seq-beam.parquet"
    expected_nbest, command = (
        pd.read_parquet(nbest_path),
        "python -m stages decode AttnSeq2Seq-beam",
    )
    # This limit truncates the journal at a larger beam size.
    study.run_command(command, expect_success=False, preexec_fn=limit_file_size(12_000))
    assert "Resuming K=2 after" in study.run_command(command)
    pd.testing.assert_frame_equal(pd.read_parquet(nbest_path), expected_nbest)

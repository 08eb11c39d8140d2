"""Publishing parts of the known run, and verifying the result."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from reporting.known_parts import replace_config, replace_metadata, replace_table, select_part
from reporting.known_run import parse_rows

from precis.core.errors import PrecisError
from precis.reporting import publication
from precis.reporting.charts import Chart
from precis.reporting.excerpts import render_documents
from precis.reporting.records.fingerprints import SHIPPED_MODEL
from precis.reporting.records.storage import read_record, read_report_records, write_record
from precis.reporting.verification import find_discrepancies

PUBLISHED = Path("reports/published")
README = """# Title
<!-- published: scores plain Full,0,file Partial,0,file Lead-3,0,lead -->
<!-- /published -->
<!-- published: verdicts -->
<!-- /published -->
"""


def create_study(run_directory, root):
    """Create a checkout that has neither a corpus nor the files of a run."""
    for name in ("notebooks", "src"):
        shutil.copytree(run_directory / name, root / name)
    (root / "README.md").write_text(README)
    (root / "dvc.lock").write_text("stages: {ingest: {params: {source: /home/alice/news}}}")
    return root


def publish(record, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(publication, "collect_record", lambda root: record)
        # Drawing takes most of the time. The workers inherit these replacements.
        patch.setattr(
            Chart, "_repr_png_", lambda chart: (b"png", {"name": chart.name, "alt": chart.alt_text})
        )
        patch.setattr(Chart, "_repr_pdf_", lambda chart: b"pdf")
        return publication.publish_run(**options)


def store(record, *, discard_conflicts=False):
    return publication.store_record(PUBLISHED, record, discard_conflicts=discard_conflicts)


def list_stored_entries():
    return {name: record.entries for name, record in read_report_records(PUBLISHED).items()}


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def replace_text(path, old, new):
    """Replace the first occurrence of `old`, and return its location."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return f"{path}:{text[: text.index(old)].count(chr(10)) + 1}:"


@pytest.fixture
def empty_study(run_directory, tmp_path, monkeypatch):
    monkeypatch.chdir(create_study(run_directory, tmp_path))


@pytest.fixture(scope="module")
def published_root(run_directory, record, tmp_path_factory):
    root = create_study(run_directory, tmp_path_factory.mktemp("published"))
    with chdir(root):
        for name in ("notes.md", "dvc-lock.yaml", "pointer/README.md"):
            (PUBLISHED / name).parent.mkdir(parents=True, exist_ok=True)
            (PUBLISHED / name).write_text("earlier")
        publish(select_part(record, "systems"))
    return root


@pytest.fixture
def published_study(published_root, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(published_root, tmp_path / "study"))


def test_part_replaces_all_of_itself_and_models_replace_only_themselves(record, empty_study):
    store(select_part(record, "thesis", "pointer"))
    store(select_part(record, "LSTM-1"))
    headline_files = read_files(PUBLISHED / "records/headlines")
    assert store(select_part(record, "HierEnc", "HierEnc-SW")) == []
    assert store(select_part(record, "pointer")) == []
    assert list_stored_entries() == {
        "thesis-AttnSeq2Seq": ["AttnSeq2Seq", "HierEnc+POS"],
        "thesis-HierEnc": ["HierEnc", "HierEnc-SW"],
        "pointer": ["SpanPointer", "SpanPointer-anon"],
        "headlines": ["LSTM-1"],
    }
    pruned = read_record(PUBLISHED / "records/thesis-AttnSeq2Seq")
    assert set(pruned.tables["scores"]["model"]) == {"AttnSeq2Seq", "HierEnc+POS", "Lead-3"}
    assert list(pruned.metadata.datasets) == ["anonymized"]
    assert pruned.tables["extra_scores"].empty
    # A study that has only this model omits no other.
    complete_part = replace_config(
        select_part(record, "HierEnc"), omitted=None, train={"decay": 0.1}
    )
    assert store(complete_part) == ["AttnSeq2Seq", "HierEnc+POS", "HierEnc-SW"]
    assert list(list_stored_entries()) == ["thesis", "pointer", "headlines"]
    assert read_files(PUBLISHED / "records/headlines") == headline_files


def test_conflicting_run_changes_nothing_unless_it_replaces_the_others(record, published_study):
    files = read_files(Path("reports"))
    changed = replace_metadata(select_part(record, "HierEnc"), code_hash="other")
    with pytest.raises(
        PrecisError, match=r"Full, Partial \(commit c1\).+code.+BESIDE=1.+REPLACE=1"
    ):
        publish(changed)
    assert read_files(Path("reports")) == files
    assert store(changed, discard_conflicts=True) == ["Full", "Partial"]
    assert list_stored_entries() == {"thesis": ["HierEnc"]}


def test_publishing_removes_stale_pages_and_keeps_other_files(published_study):
    names = {path.name for path in PUBLISHED.iterdir()}
    assert names == {"notes.md", "params.yaml", "records", "scores.csv", "systems"}
    assert "<external>/news" in (PUBLISHED / "records/systems/dvc-lock.yaml").read_text()
    text = Path("README.md").read_text()
    assert parse_rows(text) == [
        "On 2 test articles | ROUGE-1 / 2 / L",
        "Full | 44.0 / 36.0 / 42.0",
        "Partial | 40.0 / 32.0 / 38.0",
        "Lead-3 | 36.0 / 28.0 / 34.0",
    ]
    assert "verdicts -->\nNot published yet." in text


def test_nested_report_has_its_own_records_and_is_verified(record, published_study):
    files = read_files(PUBLISHED / "records")
    publish(replace_metadata(select_part(record, "Partial"), code_hash="other"), nested=True)
    assert read_files(PUBLISHED / "records") == files
    assert list(find_discrepancies()) == []
    location = replace_text(PUBLISHED / "known/systems/README.md", "40.00", "41.00")
    assert [line.split(" ")[0] for line in find_discrepancies()] == [location]


@pytest.mark.parametrize("name", ["Pointer", "pretrained-BART", "records", "tables"])
def test_nested_report_cannot_overwrite_a_page(record, empty_study, name):
    with pytest.raises(PrecisError, match=rf"study\.name='{name}' is reserved"):
        publish(replace_config(record, study={"name": name}), nested=True)


def test_verification_names_each_edited_line_and_file(published_study):
    page = PUBLISHED / "systems"
    (page / "figures/differences.pdf").write_bytes(b"edited")
    (page / "figures/old.png").touch()
    (page / "tables/paired-tests.tex").unlink()
    expected_locations = {
        replace_text(page / "README.md", "44.00", "45.00"),
        replace_text(page / "index.html", "44.00", "45.00"),
        replace_text(PUBLISHED / "scores.csv", "44.0", "45.0"),
        replace_text(Path("README.md"), "44.0", "45.0"),
        *(f"{page}/figures/{name}:" for name in ("checksums.txt:1", "old.png")),
        f"{page}/tables/paired-tests.tex:",
    }
    assert {line.split(" ")[0] for line in find_discrepancies()} == expected_locations


def test_verification_detects_an_edited_score_and_another_shipped_model(published_study):
    record = read_record(directory := PUBLISHED / "records/systems")
    scores = record.tables["scores"].copy()
    scores.loc[0, "rouge2_full"] += 1
    record = replace_metadata(record, selector_weights_hash="other")
    write_record(directory, replace_table(record, "scores", scores))
    locations = {line.split(":")[0] for line in find_discrepancies()}
    names = ("scores.csv", "systems/README.md", "systems/figures/checksums.txt")
    assert locations >= {str(SHIPPED_MODEL), *(str(PUBLISHED / name) for name in names)}


def test_verification_fails_without_a_record_or_with_conflicting_ones(record, empty_study):
    with pytest.raises(PrecisError, match="no published record"):
        list(find_discrepancies())
    for name, seed in {"HierEnc": 1, "LSTM-1": 2}.items():
        part = replace_config(select_part(record, name), seed=seed)
        write_record(PUBLISHED / "records" / name, part)
    with pytest.raises(PrecisError, match=r"HierEnc and LSTM-1 differ in: seed \(1 against 2\)"):
        list(find_discrepancies())


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("verdicts -->\ntext\n", "has no line"),
        ("table -->\n<!-- /published -->\n", "unknown block_type='table'"),
        ("scores plain Full -->\n<!-- /published -->\n", "invalid arguments"),
    ],
)
def test_invalid_block_is_located(published_study, block, message):
    Path("README.md").write_text(f"# Title\n<!-- published: {block}")
    with pytest.raises(PrecisError, match=f"README.md:2: .*{message}"):
        render_documents(Path())


def test_bytes_outside_a_block_are_kept(empty_study):
    block = b"<!-- published: claims -->\r\nold\r\n<!-- /published -->"
    Path("README.md").write_bytes(b"caf\xe9\r\n" + block + b"\r\nend")
    expected = b"<!-- published: claims -->\nNot published yet.\n\n<!-- /published -->"
    assert render_documents(Path()) == {Path("README.md"): b"caf\xe9\r\n" + expected + b"\r\nend"}


@pytest.mark.slow
def test_parts_give_the_tables_of_the_whole_run(record, empty_study):
    def read_tables():
        return {
            path: sorted(parse_rows(path.read_text().partition("| Record | Value |")[0]))
            for path in PUBLISHED.rglob("README.md")
        }

    publish(record)
    expected_tables = read_tables()
    shutil.rmtree(PUBLISHED)
    for names in (["AttnSeq2Seq", "HierEnc"], ["HierEnc+POS", "HierEnc-SW"], ["headlines"]):
        store(select_part(record, *names))
    store(select_part(record, "pointer", "systems"))
    publish(select_part(record, "pretrained", "systems"))
    assert read_tables() == expected_tables
    assert len(expected_tables) == 5
    assert list(find_discrepancies()) == []
    shutil.copy(Path(__file__).parents[2] / SHIPPED_MODEL / "weights.npz", SHIPPED_MODEL)
    assert "run `make ship`" in next(find_discrepancies())

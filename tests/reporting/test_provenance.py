import pytest
from reporting.known_run import parse_rows, replace_dataset

from precis.reporting import provenance
from precis.reporting.views import ModelView


@pytest.fixture(scope="module")
def view(artifacts):
    return ModelView(artifacts, "HierEnc")


@pytest.mark.parametrize("is_synthetic", [True, False])
def test_title_warns_only_about_a_synthetic_corpus(artifacts, is_synthetic):
    artifacts = replace_dataset(artifacts, "anonymized", counts={"synthetic": is_synthetic})
    view = ModelView(artifacts, "HierEnc")
    title = provenance.format_title(view, "Subject")
    assert title.startswith("# Subject: the known study")
    assert ("corpus is synthetic" in title) == is_synthetic
    assert view.quotable_splits == ["test" if is_synthetic else "showcase"]


def test_changed_parameters_are_listed(view):
    rows = parse_rows(provenance.format_changed_parameters(view))
    assert "data.source | sample | data/raw/news" in rows
    assert not [row for row in rows if row.startswith("network.")]


def test_environment_names_the_stages_only_where_values_differ(view):
    assert set(parse_rows(provenance.format_environment(view))) >= {
        "Corpus | kind local, files 3, hash abc",
        "Commit | c1 for ingest, train; c2 for train, decode",
        "Machine | m1",
        "Backend | b1",
    }


def test_headline_corpus_has_its_own_fingerprint(artifacts):
    rows = parse_rows(provenance.format_environment(ModelView(artifacts, "LSTM-1")))
    assert "Corpus | kind local, files 1, hash def" in rows


def test_stage_times_sum_attempts_and_omit_the_report_and_removed_stages(view):
    assert parse_rows(provenance.format_stage_times(view))[1:] == [
        "ingest | 0.5 | 1.0",
        "train@HierEnc | 3.0 | 6.0",
        "decode | 0.3 | 0.6",
        "All | 3.8 | 7.6",
    ]

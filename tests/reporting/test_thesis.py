"""The main page, on the run of `known_run`."""

import shutil

import pytest
from reporting.known_run import STUDY, parse_rows, replace_dataset, select_searches

from precis.reporting.artifacts import load_artifacts
from precis.reporting.seeds import format_seed_variation
from precis.reporting.thesis import figures, tables
from precis.reporting.thesis.findings import format_findings
from precis.reporting.thesis.view import ThesisView


@pytest.fixture(scope="module")
def view(artifacts):
    return ThesisView(artifacts, quote_corpus=True)


def test_findings(view):
    findings = format_findings(view)
    for expected in (
        "score 36.0 in ROUGE-1. Without an oracle, the best that these models reach is 28.9 "
        "(AttnSeq2Seq, DBS-L + Top5Sent, K = 20): −7.1 (−7.1 to −7.1) against it.",
        "it scores 39.0 in ROUGE-1 on 6 plain articles: +3.0 (+3.0 to +3.0) against Lead-3.",
        "is +6.7 ROUGE-1 against the default: +0.8 (+0.8 to +0.8) from the search "
        "and +5.9 (+5.9 to +5.9) from re-ranking.",
        "SimCLS, *46.67 / 22.15 / 43.54*; BRIO, *47.78 / 23.55 / 44.57*.",
        "finishes a second paper (inconclusive: 5).",
    ):
        assert expected in findings


def test_findings_link_to_nested_reports(run_directory, tmp_path):
    report_directory = tmp_path / "reports/published"
    shutil.copytree(run_directory / "artifacts/record", report_directory / "records/all")
    for name in ("headlines", STUDY):
        (report_directory / name).mkdir()
        shutil.copy(run_directory / "params.yaml", report_directory / name)
    published = load_artifacts(tmp_path, "published")

    findings = format_findings(ThesisView(published))
    assert findings.count("is another run") == 1
    assert "[The known study](known/README.md) is another run, from the **sample**" in findings


def test_findings_link_only_to_pages_that_exist(artifacts):
    assert "README.md" not in format_findings(
        ThesisView(select_searches(artifacts, "HierEnc-beam"))
    )


def test_scale_table(view):
    markdown = tables.format_scale(view)
    assert parse_rows(markdown)[1:] == [
        "Training articles | 1,000 | 277,554",
        "Articles seen in training by AttnSeq2Seq | 3,000 | 6,661,296",
        "Input tokens | 160 | 800",
        "Hidden size | 64 | 256",
        "Articles scored (test split) | 4 | 500",
    ]
    assert "1,000 lower-cased articles from *news*, not on the full" in markdown


def test_document_count_table(view):
    assert parse_rows(tables.format_document_counts(view))[1:3] == [
        "train | 1,203 | 1,000 | 277,554 | 277,554 | 2 duplicate; 1 empty",
        "validation | 20 | 10 | 13,367 | 3,000 | none",
    ]


def test_settings_table_limits_sizes_to_the_vocabulary(view):
    assert set(parse_rows(tables.format_settings(view))) >= {
        "Hidden size | network.hidden | 64 | 256",
        "Input vocabulary | vocabulary.input | 500 | 150000",
        "Output vocabulary | vocabulary.output | 500 | 100000",
        "Sampled softmax classes | train.sampled_classes | 500 | 4096",
    }


def test_training_cost_table(view):
    assert parse_rows(tables.format_training_costs(view))[1:3] == [
        "AttnSeq2Seq | 12,345 | 3 | 104 | 9.6 | 342",
        "*↳ thesis* | *–* | *24* | *37,440* | *7.4* | *342*",
    ]


def test_model_table(view):
    rows = parse_rows(tables.format_rouge_by_model(view))
    assert len(rows) == 12
    assert [rows[2], rows[5], rows[7]] == [
        "HierEnc | 21.8 (20.8 to 22.8) | 3.9 (2.9 to 4.9) | 19.9 (18.9 to 20.9) | "
        "*21.8 / 3.9 / 19.9*",
        "Lead-3 | 36.0 (35.0 to 37.0) | 28.0 (27.0 to 29.0) | 34.0 (33.0 to 35.0) | *–*",
        "AttnSeq2Seq | 20.9 (19.9 to 21.9) | 6.6 (5.6 to 7.6) | 14.6 (13.6 to 15.6) | "
        "*20.9 / 6.6 / 14.6*",
    ]


def test_seed_table(view):
    assert parse_rows(format_seed_variation(view))[1:] == [
        "seed 1, as elsewhere | 21.50 | 3.70 | 19.80 | 16.80 | 2.80 | 11.30",
        "seed 2 | 21.00 | 13.00 | 19.00 | 20.00 | 12.00 | 18.00",
        "seed 3 | 23.00 | 15.00 | 21.00 | 22.00 | 14.00 | 20.00",
        "Range | 2.00 | 11.30 | 2.00 | 5.20 | 11.20 | 8.70",
    ]


def test_departures_state_the_input_limits_of_the_run(view):
    assert "up to 361 tokens, and AttnSeq2Seq up to 160." in tables.format_departures(view)


@pytest.mark.parametrize(
    ("format_table", "expected_row"),
    [
        (
            tables.format_rouge_by_beam_size,
            "HierEnc | 21.8 / 3.9 / 19.9 | 18.0 / 3.2 / 16.5 | 17.6 / 3.1 / 16.1 | "
            "17.0 / 3.1 / 15.6",
        ),
        (tables.format_decoding_times, "HierEnc | 82 | 107 | 162 | 267"),
    ],
)
def test_rows_by_beam_size_equal_the_published_rows(view, format_table, expected_row):
    rows = parse_rows(format_table(view))
    assert rows[3] == expected_row
    for measured, published in zip(rows[1:9:2], rows[2:9:2], strict=True):
        assert measured.split(" | ")[1:] == published.replace("*", "").split(" | ")[1:]


def test_full_split_table(view, artifacts):
    markdown = tables.format_full_split_scores(view)
    assert "cover 4 articles, a random draw. These systems also decoded all 6." in markdown
    assert [row.partition(" (")[0] for row in parse_rows(markdown)[1:]] == [
        "AttnSeq2Seq, Default, K = 2 | 21.3",
        "AttnSeq2Seq, Default + Top5Sent, K = 2 | 23.0",
        "AttnSeq2Seq, DBS-L, K = 20 | 23.0",
        "AttnSeq2Seq, DBS-L + Top5Sent, K = 20 | 28.9",
        "HierEnc, Default, K = 2 | 21.8",
        "HierEnc+POS, Default, K = 2 | 23.5",
        "HierEnc-SW, Default, K = 2 | 21.5",
        "SpanPointer-anon, Sampling + composed, K = 16 | 39.0",
        "SpanPointer-anon, Sampling + extractive, K = 16 | 40.0",
        "Lead-3 | 36.0",
    ]
    scores = view.dataset.scores.query("swept")
    sweep_view = ThesisView(replace_dataset(artifacts, "anonymized", scores=scores))
    assert tables.format_full_split_scores(sweep_view) == "Every table here covers the whole split."


def test_other_systems_table(view):
    rows = parse_rows(tables.format_other_systems(view, "75b"))
    assert [row.partition(" (")[0] for row in rows[1:3]] == [
        "AttnSeq2Seq, Default, K = 20 | 21.2",
        "AttnSeq2Seq, DBS-L + Top5Sent, K = 20 | 18.9",
    ]
    assert rows[4].startswith("SpanPointer-anon, Sampling + composed, K = 16 | 38.0 (")
    assert rows[-1].endswith("from Table 4.8 | – | – | – | *15.7 / 6.4 / 9.8*")
    rows = parse_rows(tables.format_other_systems(view, "full"))
    assert rows[-1] == "BRIO, pre-trained, on plain text | – | – | – | *47.78 / 23.55 / 44.57*"
    assert "Lead-3, from NLP-progress | – | – | – | *39.2 / 15.7 / 35.5*" in rows


def test_samples_restore_entities_and_use_the_studys_beta(view):
    rows = parse_rows(figures.format_method_samples(view))
    assert rows[1:3] == [
        "Its first sentences | Ada wrote this showcase text . ¶ a b c d .",
        "Reference | a b c d e f",
    ]
    assert [row for row in rows if row.startswith("DBS-L |")] == [
        "DBS-L | a b AttnSeq2Seq20dbslnone10showcase2",
        "DBS-L | a b AttnSeq2Seq20dbslnone10test2",
    ]


def test_nbest_samples_list_each_hypothesis_once(view):
    rows = parse_rows(figures.format_nbest_samples(view))
    assert len(rows) == 2 * (3 + 2 * 5)
    assert rows[3] == "Default, beam 1 of 5 | AttnSeq2Seq-beam showcase-1 0"
    assert rows[-1] == "DBS-L, beam 5 of 5 | AttnSeq2Seq-dbs-l test-1 4"


def test_figures_plot_the_tabulated_values(view):
    axes = figures.plot_rouge_by_beam_size(view, "75b").figure.axes
    assert list(axes[1].lines[0].get_ydata()) == pytest.approx([6.6, 6.7, 6.9, 6.5])
    assert list(axes[4].lines[0].get_ydata()) == [6.6, 6.7, 6.9, 6.5]
    for ax in figures.plot_decoding_times(view).figure.axes:
        assert list(ax.lines[1].get_ydata()) == pytest.approx([82, 107, 162, 267])

"""The tables of the outside systems' page."""

from operator import attrgetter

from precis.evaluation.candidates import FILE_METHOD
from precis.reporting import markdown as md
from precis.reporting import samples
from precis.reporting.comparisons import format_comparisons, format_outcomes
from precis.reporting.control import estimate_controls, format_controls
from precis.reporting.markdown import Markdown
from precis.reporting.outside.view import OutsideView
from precis.reporting.sweep.tables import TEXT_MEASURE_LABELS
from precis.reporting.system import (
    FULL_LENGTH,
    LENGTH_LABELS,
    SYSTEM_KEY_COLUMNS,
    System,
    list_rouge_columns,
)
from precis.reporting.views import ScoredSystem
from precis.scoring.bootstrap import mean_interval
from precis.scoring.names import METRIC_LABELS


def format_coverage(view: OutsideView) -> Markdown:
    """Tabulate how many ids of each file were scored, are missing, or are not in the split."""
    rows = []
    for name, record in view.artifacts.outside_systems.items():
        scored_count, split_count = (
            len(scored.scores) for scored in (view.systems[name][0], view.baselines[name])
        )
        counts = scored_count, split_count - scored_count, record.id_count - scored_count
        cells = (f"{count:,}" for count in counts)
        rows.append([name, *cells, record.system.dataset, record.system.path, record.hash])
    split = view.config.decode.split
    header = ["System", "Scored", "Missing from the file", f"Ids not in the {split} articles"]
    return md.format_table([*header, "Dataset", "File", "Hash"], rows)


def format_scores(view: OutsideView) -> Markdown:
    """Tabulate each system's ROUGE on its own articles, and the baseline's on the whole split."""
    rows = [
        [
            scored.system.label,
            f"{len(scored.scores):,}",
            *(
                md.format_interval(mean_interval(scored.scores[column], view.config.seed), ".2f")
                for column in list_rouge_columns()
            ),
        ]
        for scored in _list_systems_and_baselines(view)
    ]
    header = [LENGTH_LABELS[FULL_LENGTH], "Articles", *METRIC_LABELS.values()]
    return md.format_table(header, rows)


def format_verdicts(view: OutsideView) -> Markdown:
    """Tabulate the outcome of each paired test."""
    return format_outcomes(view.comparisons)


def format_paired_tests(view: OutsideView) -> Markdown:
    """Tabulate each difference in ROUGE on the articles that both systems have."""
    return format_comparisons(view.comparisons)


def format_shuffle_controls(view: OutsideView) -> Markdown:
    """Tabulate the shuffled-reference control of each system's gain over its baseline."""
    pairs = [
        (variant, view.baselines[name])
        for name, variants in view.systems.items()
        for variant in variants
    ]
    return format_controls(estimate_controls(pairs, view.config.seed), attrgetter("label"))


def format_text_measures(view: OutsideView) -> Markdown:
    """Tabulate the length, repetition, diversity and novelty of each system's summaries."""
    rows = [
        [
            scored.system.label,
            f"{scored.scores['tokens'].mean():.1f}",
            *(md.format_percent(scored.scores[column].mean()) for column in TEXT_MEASURE_LABELS),
        ]
        for scored in _list_systems_and_baselines(view)
    ]
    return md.format_table(["System", "Tokens", *TEXT_MEASURE_LABELS.values()], rows)


def format_sample(view: OutsideView) -> Markdown:
    """Tabulate the summaries of the loaded article that the most outside systems have."""
    split, summaries = view.config.decode.split, view.dataset.summaries
    if split not in view.quotable_splits:
        return Markdown("A published report quotes no article of the corpus.")
    summaries = summaries[summaries["method"] == FILE_METHOD]
    if summaries.empty:
        return Markdown("The files have none of the first articles of the split.")
    article_id = summaries["id"].mode().iloc[0]
    rows = summaries.loc[summaries["id"] == article_id, [*SYSTEM_KEY_COLUMNS, "text"]]
    outputs = {System(*key).label: text for *key, text in rows.itertuples(index=False)}
    example = next(example for example in view.dataset.examples[split] if example.id == article_id)
    return samples.format_outputs(view, split, example, outputs)


def _list_systems_and_baselines(view: OutsideView) -> list[ScoredSystem]:
    baselines = {baseline.system: baseline for baseline in view.baselines.values()}
    return [*(scored for group in view.systems.values() for scored in group), *baselines.values()]

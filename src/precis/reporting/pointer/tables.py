"""The tables of the span pointer's page."""

from collections.abc import Mapping
from itertools import islice

import pandas as pd

from precis.config.generation import BEAM, BLOCKED, LOCAL
from precis.config.names import ExtraName, RerankerName, list_reranker_names
from precis.experiments.definitions import FULL_MODEL_RUN
from precis.reporting import markdown as md
from precis.reporting.comparisons import describe_outcome
from precis.reporting.markdown import MISSING, SIGNED, TESTED, Markdown
from precis.reporting.other_systems import format_outside_comparisons
from precis.reporting.pointer.findings import compare_rerankers
from precis.reporting.pointer.view import PointerView, SamplingView
from precis.reporting.published import (
    PUBLISHED,
    format_as_published,
    get_anonymized_comparisons,
    label_strongest_systems,
)
from precis.reporting.statistics import (
    compute_mean,
    compute_mean_rouge,
    estimate_gain,
    estimate_mean,
    estimate_oracle_gain_percent,
)
from precis.reporting.system import (
    ALL_METRICS_LABEL,
    FULL_LENGTH,
    LEAD_3,
    RERANKER_LABELS,
    list_rouge_columns,
)
from precis.reporting.verdict_tables import describe_family
from precis.scoring.bootstrap import Comparison
from precis.scoring.names import METRIC_LABELS
from precis.scoring.simultaneous import Quantity, estimate_family

OTHER_SEED_RUN = "another seed"  # of the extra `ablation`


def format_plain_comparison(view: PointerView) -> Markdown:
    """Compare the span pointer with Lead-3 and with published systems, on plain text."""
    other_papers = PUBLISHED["plain"] | label_strongest_systems("pre-trained")
    return _format_comparison(view.plain_sampling, view.config.decode.split, other_papers)


def format_anonymized_comparison(view: PointerView) -> Markdown:
    """Compare the span pointer with Lead-3 and with published systems, on anonymized text."""
    other_papers = get_anonymized_comparisons(FULL_LENGTH)
    return _format_comparison(view.anonymized_sampling, view.config.decode.split, other_papers)


def format_training_costs(view: PointerView) -> Markdown:
    """Tabulate the size and the training time of each span pointer of news."""
    rows = [
        [
            model,
            f"{view.artifacts.models[model].parameter_count:,}",
            f"{curve['articles'].sum():,}",
            f"{curve['seconds'].sum() / 60:.1f}",
        ]
        for model, curve in view.select_comparable_curves().items()
    ]
    header = ["Model", "Weights", "Articles seen", "Minutes of training, wall-clock"]
    return md.format_table(header, rows)


def format_paired_tests(view: PointerView) -> Markdown:
    """Tabulate the tests against the outside systems."""
    return format_outside_comparisons(compare_rerankers(view))


def format_oracle_gain_recovery(view: PointerView) -> Markdown:
    """Tabulate the oracle's gain on each search, and the percentage that each re-ranker attains."""
    rerankers = [
        name
        for name in list_reranker_names()
        if name not in (RerankerName.NONE, RerankerName.ORACLE)
        and any(name in search.rerankers for search in view.config.searches.values())
    ]
    rows = []
    for sweep in view.sweeps:
        scores = sweep.scores
        for oracle in sweep.list_compared_systems():
            base = oracle.with_reranker(RerankerName.NONE)
            if not oracle.is_oracle or base not in scores:
                continue
            percentages = [
                md.format_interval(estimate_oracle_gain_percent(scores, system), ".0f")
                if system in scores
                else MISSING
                for system in map(base.with_reranker, rerankers)
            ]
            oracle_gain = md.format_interval(estimate_gain(scores, oracle, base), SIGNED)
            rows.append([base.label, oracle_gain, *percentages])
    headings = [f"{RERANKER_LABELS.get(name, name)}, %" for name in rerankers]
    return md.format_table(["Search", "Oracle's gain", *headings], rows)


def format_repetition_methods(view: PointerView) -> Markdown:
    """Compare standard beam search, the repetition penalty and n-gram blocking."""
    rows = [
        [
            system.label,
            md.format_scores(compute_mean_rouge(sweep.scores, system)),
            md.format_percent(compute_mean(sweep.scores, system, "repetition")),
            f"{compute_mean(sweep.scores, system, 'tokens'):.1f}",
        ]
        for sweep in view.sweeps
        for system in map(sweep.get_widest_system, (BEAM, LOCAL, BLOCKED))
        if system in sweep.scores
    ]
    return md.format_table(["System", ALL_METRICS_LABEL, "Repeated bigrams", "Tokens"], rows)


def format_ablation(view: PointerView) -> Markdown:
    """Tabulate each run of the extra `ablation`, with its change from the complete model."""
    if ExtraName.ABLATION not in view.artifacts.extras:
        return md.format_missing_extra(ExtraName.ABLATION)
    runs, columns = view.get_extra(ExtraName.ABLATION).scores, list_rouge_columns()
    full_model_run, rows = runs[FULL_MODEL_RUN], []
    changes = _estimate_ablation_changes(runs, view.scores.seed)
    seed_ranges = [abs(change.value) for change, _ in changes[OTHER_SEED_RUN]]
    for name, run in runs.items():
        cells = [md.format_interval(change, TESTED) for change, _ in changes.get(name, [])]
        is_ablation = name not in (FULL_MODEL_RUN, OTHER_SEED_RUN)
        rows.append(
            [
                name,
                f"{run['validation_loss'].iloc[0]:.3f}",
                md.format_scores(run[columns].mean()),
                *(cells or [MISSING] * len(columns)),
                describe_outcome(changes[name], seed_ranges) if is_ablation else MISSING,
            ]
        )
    change_headings = [f"Change in {label}" for label in METRIC_LABELS.values()]
    return md.join_blocks(
        f"Each run trains once on {full_model_run['trained_on'].iloc[0]:,} articles, and is scored "
        f"on {len(full_model_run):,} validation articles with sampling and the composed re-ranker. "
        "A change no larger than that of another seed is inconclusive.",
        md.format_table(["Run", "Loss", ALL_METRICS_LABEL, *change_headings, "Verdict"], rows),
        describe_family(len(changes) * len(columns), "changes of this table"),
        "*Vectors* are word2vec's. *Counts* encode a token's position in its sentence and its "
        "frequency in the article. *Sentences* is the GRU over sentences. Without the *selector*, "
        "the decoder attends to the article's start and the re-ranker has only the samples. "
        "*Place* is the decoder's input from the position that it last copied, and *cues* bias "
        "attention toward continuing a span.",
    )


def _estimate_ablation_changes(
    runs: Mapping[str, pd.DataFrame], seed: int
) -> dict[str, list[Comparison]]:
    """Estimate, by run and as one family, each metric's change from the complete model."""
    columns = list_rouge_columns()
    scores = {name: run.set_index("id")[columns].sort_index() for name, run in runs.items()}
    base_scores = scores.pop(FULL_MODEL_RUN)
    changes = [run[column] - base_scores[column] for run in scores.values() for column in columns]
    results = iter(estimate_family(list(map(Quantity, changes)), seed))
    return {name: list(islice(results, len(columns))) for name in scores}


def _format_comparison(
    sampling: SamplingView | None, split: str, other_papers: Mapping[str, list[float]]
) -> Markdown:
    if sampling is None:
        return md.NOT_RUN
    scores, systems, length = sampling
    rows = [
        [
            system.label,
            *(
                md.format_interval(estimate_mean(scores, system, column), ".2f")
                for column in list_rouge_columns(length)
            ),
            f"{compute_mean(scores, system, 'tokens'):.0f}",
            md.format_percent(compute_mean(scores, system, "verbatim")),
        ]
        for system in [*systems, LEAD_3]
        if not system.is_oracle
    ]
    for label, published in other_papers.items():
        cells = [label, *format_as_published(published)]
        rows.append([*map(md.format_italic, cells), MISSING, MISSING])
    title = f"{scores.article_count:,} {split} articles"
    return md.format_table([title, *METRIC_LABELS.values(), "Tokens", "Verbatim sentences"], rows)

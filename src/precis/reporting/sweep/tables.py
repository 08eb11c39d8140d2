"""Tables that compare a model's decoding methods."""

from collections.abc import Mapping, Sequence
from math import ceil

from precis.config.names import ExtraName, RerankerName
from precis.reporting import markdown as md
from precis.reporting.markdown import MISSING, SIGNED, Markdown
from precis.reporting.published import get_thesis_rouge
from precis.reporting.statistics import (
    compute_mean,
    compute_mean_rouge,
    decompose_gain,
    estimate_gain,
    estimate_mean,
)
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import (
    ALL_METRICS_LABEL,
    FIRST_75_BYTES,
    LENGTH_LABELS,
    System,
    get_greedy_system,
    list_rouge_columns,
)
from precis.scoring.bootstrap import mean_interval
from precis.scoring.names import METRIC_LABELS

# Score columns that hold fractions, with their table headings.
TEXT_MEASURE_LABELS = {
    "repetition": "Repeated bigrams",
    "diversity": "Distance between beams",
    "novel_1": "Novel words",
    "novel_2": "Novel bigrams",
    "verbatim": "Verbatim sentences",
}


def format_rouge_by_method(view: SweepView) -> Markdown:
    """Format Table 4.7, followed by the scores of greedy search, which has no beam size."""
    systems = {system.decoding_label: system for system in view.list_widest_systems()}
    blocks: list[str] = [format_beam_sweep(view, systems)]
    if (greedy := get_greedy_system(view.model)) in view.scores:
        full_length = md.format_scores(compute_mean_rouge(view.scores, greedy))
        truncated = md.format_scores(compute_mean_rouge(view.scores, greedy, FIRST_75_BYTES))
        blocks.append(
            f"Greedy search scores {full_length} at full length and {truncated} at 75 bytes."
        )
    return md.join_blocks(*blocks)


def format_beam_sweep(view: SweepView, systems: Mapping[str, System]) -> Markdown:
    """Tabulate ROUGE by beam size, at full length and at 75 bytes, with the thesis's values.

    `systems` is keyed by row label. A system that lacks one of the beam sizes is omitted.
    """
    blocks: list[str] = []
    for length, length_label in LENGTH_LABELS.items():
        rows, intervals = [], []
        for label, system in systems.items():
            variants = view.list_beam_variants(system)
            if not all(variant in view.scores for variant in variants):
                continue
            measured = [compute_mean_rouge(view.scores, variant, length) for variant in variants]
            rows.append([label, *map(md.format_scores, measured)])
            if any(published := [get_thesis_rouge(variant, length) for variant in variants]):
                rows.append(format_thesis_row([md.format_scores(scores) for scores in published]))
            intervals += [
                estimate_mean(view.scores, variant, column)
                for variant in variants
                for column in list_rouge_columns(length)
            ]
        if not rows:
            return md.NOT_RUN
        margins = (max(value - low, high - value) for value, low, high in intervals)
        max_margin = ceil(10 * max(margins)) / 10
        header = [f"{length_label}: {ALL_METRICS_LABEL}", *list_beam_headings(view)]
        blocks += [
            md.format_table(header, rows),
            f"Each 95% interval lies within ±{max_margin:.1f}; `scores.csv` has them.",
        ]
    return md.join_blocks(*blocks)


def format_text_measures(view: SweepView) -> Markdown:
    """Tabulate the length, repetition, diversity and novelty of each method's summaries."""
    scores = view.scores
    rows = [
        [
            system.label if system == view.baseline else system.decoding_label,
            md.format_interval(estimate_mean(scores, system)),
            f"{compute_mean(scores, system, 'tokens'):.1f}",
            *(
                md.format_percent(compute_mean(scores, system, column))
                for column in TEXT_MEASURE_LABELS
            ),
        ]
        for system in [*view.list_compared_systems(), view.baseline]
    ]
    title = f"{view.model}, K = {view.max_beam_size}"
    return md.format_table([title, "ROUGE-1", "Tokens", *TEXT_MEASURE_LABELS.values()], rows)


def format_gain_sources(view: SweepView) -> Markdown:
    """Tabulate each method's gain from its search and from Top5Sent, and the effect of length."""
    scores, default, rows = view.scores, view.get_widest_system(), []
    if default not in scores:
        return md.NOT_RUN
    for reranked in view.list_widest_systems():
        search = reranked.with_reranker(RerankerName.NONE)
        if reranked.reranker != RerankerName.TOP5SENT or search not in scores:
            continue
        gains = [
            estimate_gain(scores, search, default),
            estimate_gain(scores, reranked, search),
            estimate_gain(scores, reranked, default),
            *decompose_gain(view, reranked),
        ]
        cells = [md.format_interval(gain, SIGNED) for gain in gains]
        if search == default:
            cells[0] = MISSING
        lengths = (f"{compute_mean(scores, system, 'tokens'):.0f}" for system in (search, reranked))
        rows.append([search.decoding_label, *cells, " → ".join(lengths)])
    header = [
        f"ROUGE-1 against Default, K = {view.max_beam_size}",
        "Search",
        "Top5Sent adds",
        "Together",
        "Of which at equal length",
        "Of which from length",
        "Tokens, before → after Top5Sent",
    ]
    return md.format_table(header, rows) if rows else md.NOT_RUN


def format_beta_sweep(view: SweepView) -> Markdown:
    """Tabulate the ROUGE, repetition and length of DBS-L at each beta of the extra `beta`."""
    rows = [
        [
            system.decoding_label,
            f"{beta:g}",
            *(
                md.format_interval(mean_interval(scores[column], view.scores.seed))
                for column in list_rouge_columns()
            ),
            md.format_percent(scores["repetition"].mean()),
            f"{scores['tokens'].mean():.1f}",
        ]
        for system, scores_by_beta in view.select_beta_scores().items()
        for beta, scores in scores_by_beta.items()
    ]
    if not rows:
        return md.format_missing_extra(ExtraName.BETA)
    title = f"{view.model}, K = {view.max_beam_size}"
    return md.join_blocks(
        f"At β = 0, DBS-L is DBS-G. The rest of this report uses β = {view.config.decode.beta:g}. "
        "To choose a β, set `decode.split` to `validation`.",
        md.format_table([title, "β", *METRIC_LABELS.values(), "Repeated bigrams", "Tokens"], rows),
    )


def format_thesis_row(cells: Sequence[object]) -> list[str]:
    """Format the italic row of published values that follows a measured row."""
    return [md.format_italic(cell) for cell in ("↳ thesis", *cells)]


def list_beam_headings(view: SweepView) -> list[str]:
    """List a column heading per beam size."""
    return [f"K = {beam_size}" for beam_size in view.beam_sizes]

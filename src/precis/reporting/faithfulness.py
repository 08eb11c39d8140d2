"""The extra `faithfulness`: each method's model-labelled score, and its answer about DBS-L."""

from collections.abc import Collection, Iterable
from contextlib import suppress

import pandas as pd

from precis.config.generation import DBS_L
from precis.config.names import ExtraName, RerankerName
from precis.evaluation.faithfulness import FAITHFULNESS_COLUMN, REFERENCE_LABELS
from precis.faithfulness.agreement import describe_agreement
from precis.reporting import markdown as md
from precis.reporting.comparisons import MIN_COMMON_ARTICLES
from precis.reporting.markdown import MISSING, SIGNED, Markdown
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import ROUGE1, SYSTEM_KEY_COLUMNS, System
from precis.reporting.verdicts import POSITIVE, Verdict
from precis.reporting.views import DatasetView, NotRunError
from precis.scoring.bootstrap import Interval, mean_interval
from precis.scoring.simultaneous import Quantity, estimate_family

SCORE_HEADING = "Faithfulness (model-labelled)"


def format_scores(view: DatasetView, models: Collection[str]) -> Markdown:
    """Tabulate the judged systems of `models` and the controls, then the judge's agreement."""
    if (judge := view.artifacts.judge) is None:
        return md.format_missing_extra(ExtraName.FAITHFULNESS)
    measures = view.dataset.scores[~view.dataset.scores["other_beta"]]
    keys = [*SYSTEM_KEY_COLUMNS, "id"]
    judged = view.dataset.faithfulness.merge(measures[[*keys, ROUGE1, "novel_2"]], "left", keys)
    controls = view.baseline.model, REFERENCE_LABELS["model"]
    judged = judged[judged["model"].isin([*models, *controls])]
    if judged.empty:
        return Markdown("Not run. The judge scores only news summaries.")
    rows = [
        _format_row(System(*key), system_rows, view.config.seed)
        for key, system_rows in judged.groupby(SYSTEM_KEY_COLUMNS, sort=False)
    ]
    header = ["System", "Articles", "Empty summaries", SCORE_HEADING, "ROUGE-1", "Novel bigrams"]
    return md.join_blocks(
        f"The judge is {md.format_bold(judge.name)} at revision {md.escape(judge.revision)}. A "
        "summary's score, from 0 to 100, is the mean probability that the article entails each of "
        f"its sentences. Copying tends to score well, so read each score beside the control "
        f"{view.baseline.label} and the share of novel bigrams. Empty summaries have no score.",
        md.format_table(header, rows),
        md.escape(describe_agreement(judge.name, judge.revision)),
    )


def format_dbs_l_answer(view: SweepView) -> Markdown | None:
    """Answer whether DBS-L buys its ROUGE with false statements. None without the extra."""
    if view.artifacts.judge is None:
        return None
    return md.format_list(describe_dbs_l(view)) or Markdown(
        "Not run. The answer requires judged searches with the methods `beam` and `dbs-l`."
    )


def describe_dbs_l(view: SweepView) -> list[str]:
    """Apply `describe_tradeoffs` to DBS-L, without and with Top5Sent."""
    rerankers = RerankerName.NONE, RerankerName.TOP5SENT
    return describe_tradeoffs(view, [view.get_widest_system(DBS_L, name) for name in rerankers])


def describe_tradeoffs(view: SweepView, systems: Iterable[System]) -> list[str]:
    """Compare each judged one of `systems` with the default search, as one family."""
    default, article_counts, quantities = view.get_widest_system(), {}, []
    for system in systems:
        with suppress(NotRunError):
            scores, default_scores = _select_common_scores(view, system, default)
            gains = view.scores.get_values(system) - view.scores.get_values(default)
            quantities += [Quantity(gains), Quantity(scores - default_scores)]
            article_counts[system] = len(scores)
    results = estimate_family(quantities, view.scores.seed)
    return [
        f"Does {md.escape(system.decoding_label)} buy its ROUGE with false statements? "
        f"{md.format_bold(choose_answer(gain, change))} Against the default search at "
        f"K = {default.beam_size}, ROUGE-1 changes by {md.format_interval(gain, SIGNED)}, "
        f"and model-labelled faithfulness by {md.format_interval(change, SIGNED)} on "
        f"{article_count:,} articles (p = {md.format_p_value(p_value)}, in a family of "
        f"{len(results)})."
        for (system, article_count), (gain, _), (change, p_value) in zip(
            article_counts.items(), results[::2], results[1::2], strict=True
        )
    ]


def choose_answer(rouge_gain: Interval, faithfulness_change: Interval) -> str:
    """Return the answer that the signs of the two intervals support."""
    has_rouge_gain = POSITIVE.classify_interval(rouge_gain) == Verdict.HOLDS
    match POSITIVE.classify_interval(faithfulness_change):
        case Verdict.HOLDS:
            return "No: it is more faithful."
        case Verdict.CONTRADICTED if has_rouge_gain:
            return "Yes: it gains ROUGE and is less faithful."
        case Verdict.CONTRADICTED:
            return "It is less faithful, and shows no gain in ROUGE."
    if has_rouge_gain:
        return "Inconclusive: it gains ROUGE, and no change in faithfulness is shown."
    return "It shows neither a gain in ROUGE nor a change in faithfulness."


def _select_common_scores(view: SweepView, *systems: System) -> list[pd.Series]:
    """Return each system's scores on the articles on which all of `systems` have one."""
    rows = view.dataset.faithfulness.dropna(subset=FAITHFULNESS_COLUMN).set_index("id")
    scores = [
        rows.loc[(rows[SYSTEM_KEY_COLUMNS] == list(system)).all(axis=1), FAITHFULNESS_COLUMN]
        for system in systems
    ]
    common = pd.concat(scores, axis=1, join="inner", ignore_index=True).sort_index()
    if len(common) < MIN_COMMON_ARTICLES:
        raise NotRunError(f"the judge scored {len(common)} articles of {systems[0].label}")
    return [common[index] for index in common]


def _format_row(system: System, rows: pd.DataFrame, seed: int) -> list[str]:
    scores = rows.sort_values("id")[FAITHFULNESS_COLUMN].dropna()
    is_reference = system.method == REFERENCE_LABELS["method"]
    return [
        system.model if is_reference else system.label,
        f"{len(rows):,}",
        f"{len(rows) - len(scores):,}",
        md.format_interval(mean_interval(scores, seed)) if len(scores) else MISSING,
        MISSING if is_reference else f"{rows[ROUGE1].mean():.1f}",
        md.format_percent(rows["novel_2"].mean()),
    ]

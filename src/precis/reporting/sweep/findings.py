"""Sentences that summarize a model's decoding methods. Each function yields one item or none."""

from collections.abc import Iterator

from precis.config.generation import DBS_G, DBS_L
from precis.config.names import RerankerName
from precis.reporting import markdown as md
from precis.reporting.markdown import SIGNED
from precis.reporting.statistics import decompose_gain, estimate_gain
from precis.reporting.sweep.view import SweepView


def describe_gain_sources(view: SweepView) -> Iterator[str]:
    """Describe how much of DBS-L + Top5Sent's gain is due to search, re-ranking and length."""
    default, dbs_l = view.get_widest_system(), view.get_widest_system(DBS_L)
    reranked = dbs_l.with_reranker(RerankerName.TOP5SENT)
    if not all(system in view.scores for system in (default, dbs_l, reranked)):
        return
    total_gain = md.format_number(estimate_gain(view.scores, reranked, default).value, SIGNED)
    search_gain, reranking_gain = (
        md.format_interval(estimate_gain(view.scores, system, base), SIGNED)
        for system, base in ((dbs_l, default), (reranked, dbs_l))
    )
    length_gain = md.format_interval(decompose_gain(view, reranked).from_length, SIGNED)
    yield (
        f"At K = {view.max_beam_size}, DBS-L + Top5Sent is {total_gain} ROUGE-1 against the "
        f"default: {search_gain} from the search and {reranking_gain} from re-ranking. "
        f"[Length](#search-re-ranking-and-length) accounts for {length_gain} of the total."
    )


def describe_diverse_search(view: SweepView) -> Iterator[str]:
    """Describe the gains of DBS-G and DBS-L, without and with Top5Sent."""
    default, items = view.get_widest_system(), []
    for method in (DBS_G, DBS_L):
        search = view.get_widest_system(method)
        reranked = search.with_reranker(RerankerName.TOP5SENT)
        if all(system in view.scores for system in (default, search, reranked)):
            search_gain, reranked_gain = (
                md.format_interval(estimate_gain(view.scores, system, default), SIGNED)
                for system in (search, reranked)
            )
            items.append(
                f"{search.decoding_label} gives {search_gain} alone, "
                f"and {reranked_gain} with Top5Sent."
            )
    if items:
        yield md.format_nested_item(
            f"In ROUGE-1 against the default search at K = {view.max_beam_size}, "
            f"on {view.scores.article_count:,} articles:",
            items,
        )

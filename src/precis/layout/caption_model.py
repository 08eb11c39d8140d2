"""Logistic regression for the captions that no rule finds, trained by benchmarks/train_captions.py.

A first model scores a sentence's wording. A second combines that score with the sentence's context.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress, count, pairwise, repeat
from math import tanh
from operator import itemgetter, mul
from pathlib import Path
from typing import NamedTuple

from precis.layout.affixes import measure_label
from precis.layout.segments import MIN_CLAUSE_LENGTH, Page, Role, Segment
from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.stop_words import STOP_WORDS
from precis.text.word_lists import build_word_set

CAPTION_MODEL_PATH = Path(__file__).with_name("caption_model.json")


class Thresholds(NamedTuple):
    """Probabilities of being a caption.

    Attributes:
        suspect: Above it, a sentence stays body text but has `may_be_caption`.
        caption: Above it, a sentence is a caption.
        lead: It replaces `caption` for the lead.
    """

    suspect: float
    caption: float
    lead: float


THRESHOLDS = {
    "flattened": Thresholds(0.05, 0.5, 0.5),
    "unmarked": Thresholds(0.1, 0.7, 0.4),
    "pretokenized": Thresholds(0.5, 0.8, 0.9),
}
_SUSPECT_THRESHOLD_AMONG_LINES = 0.5  # Line breaks have let the rules find most captions.

_OPENING_LENGTH = 8  # in tokens
_DATELINE_WINDOW = 50  # in tokens
_TOP_SENTENCE_COUNT = 4
_MIN_NEIGHBOR_SCORE = -2.0
_MIN_COPY_OVERLAP = 0.4
_OVERLAP_WINDOW = 12  # in sentences, on each side
_IGNORED_WORDS = (
    STOP_WORDS | NORMALIZED_QUOTES | build_word_set(", . - 's his her their she have had been")
)
_INDEFINITE_ARTICLES = ("a", "an")
_ANAPHORS = build_word_set("he she it they his her its their above here pictured")


class CaptionModel(NamedTuple):
    """The weights of the wording, context and line break models.

    Attributes:
        wording: For each field of `extract_wording_features`, the weight of each value.
        context: For each key of `THRESHOLDS`, the weight of each context feature.
        breaks: The weight of each feature of `run_ons.iter_break_features`.
    """

    wording: dict[str, dict[str, float]]
    context: dict[str, dict[str, float]]
    breaks: dict[str, float]


@cache
def load_caption_model() -> CaptionModel:
    """Return the model in the package."""
    return CaptionModel(**json.loads(CAPTION_MODEL_PATH.read_bytes()))


def extract_wording_features(words: list[str]) -> dict[str, Iterable[str]]:
    """Return the features of a sentence by field. They ignore its label and its final period."""
    words = words[measure_label(words) : len(words) - (words[-1] == ".")] or words
    return {
        "word": set(words),
        "opening": words[:_OPENING_LENGTH],
        "first": words[:1],
        "last": words[-1:],
        "length": [str(min(len(words) // 4, 12))],
    }


def score_wording(words: list[str], model: CaptionModel | None = None) -> float:
    """Return the log-odds that the sentence `words` is a caption, judging by its wording alone."""
    weights = (model or load_caption_model()).wording
    score = 0.0
    for field, values in extract_wording_features(words).items():
        score += sum(map(weights[field].get, values, repeat(0.0)))
    return round(score, 6)  # The sum's last digits depend on the order of a set.


def is_cnn_article(page: Page) -> bool:
    """Return whether `page` has CNN's dateline. CNN's articles have few captions."""
    return "cnn" in page.text.words[:_DATELINE_WINDOW]


def get_page_format(page: Page) -> str:
    """Return the key of `THRESHOLDS` for `page`. In "unmarked" text, captions end in a period."""
    if page.is_flattened:
        return "flattened"
    return "pretokenized" if page.is_pretokenized or not page.has_case else "unmarked"


def iter_context_features(
    page: Page, model: CaptionModel
) -> Iterator[tuple[Segment, dict[str, float]]]:
    """Yield the features of each body sentence that may be a caption.

    On a flattened page, a caption's last sentence is already marked, so the candidates are the two
    sentences before it. CNN's flattened pages have none.
    """
    segments, is_cnn = page.segments, is_cnn_article(page)
    is_marked = [segment.role is not Role.BODY for segment in segments] + [False, False]
    if (is_cnn and page.is_flattened) or all(is_marked[:-2]):
        return
    # The lines above the lead, such as a byline, are no evidence of a picture.
    lead_index = is_marked.index(False)
    is_marked[:lead_index] = [False] * lead_index
    has_label = [":" in s.word_set and measure_label(s.words) > 0 for s in segments] + [False]
    body_word_sets = [s.word_set if s.role is Role.BODY else frozenset() for s in segments]
    scores = [score_wording(segment.words, model) for segment in segments] + [0.0]
    name_counts = _count_repeated_names(page)
    caption_count = sum(segment.role is Role.CAPTION for segment in segments)
    page_features = {
        "bias": 1.0,
        "cnn": is_cnn and page.is_pretokenized,
        "page_captions": min(caption_count, 3),
        "page_has_caption": caption_count > 0,
        "page_has_prompt": any(segment.words[0] == "scroll" for segment in segments),
        "page_labels": min(sum(has_label), 3),
        "page_score": sum(scores) / len(segments),
        "page_peak": sum(sorted(scores[:-1])[-3:]) / 3,
    }
    for index, segment in enumerate(segments[lead_index:], lead_index):
        precedes_mark = is_marked[index + 1] and segments[index + 1].role is not Role.BOILERPLATE
        if is_marked[index] or (page.is_flattened and not (precedes_mark or is_marked[index + 2])):
            continue
        overlap, closest_index = _find_closest_sentence(body_word_sets, index)
        is_copy, rank = overlap > _MIN_COPY_OVERLAP, index - lead_index
        next_words = segments[index + 1].words if index + 1 < len(segments) else [""]
        features = page_features | {
            "score": scores[index],
            "label": has_label[index],
            "quotation": segment.words[0] in NORMALIZED_QUOTES
            or segment.words[-1] in NORMALIZED_QUOTES,
            "first": rank == 0,
            "first_score": scores[index] - scores[index + 1] if rank == 0 else 0.0,
            "first_shorter": rank == 0 and len(segment.words) < len(next_words),
            "first_definite": rank == 0
            and segment.words[0] not in _INDEFINITE_ARTICLES
            and next_words[0] in _INDEFINITE_ARTICLES,
            "second": rank == 1,
            "top": rank < _TOP_SENTENCE_COUNT and not any(is_marked[:index]),
            "overlap": overlap,
            "copy": is_copy and scores[index] > scores[closest_index],
            "copy_shorter": is_copy and len(segment.words) < len(segments[closest_index].words),
            "copy_later": is_copy and closest_index < index,
            "copy_adjacent": is_copy and rank == 0 and closest_index < index + _TOP_SENTENCE_COUNT,
            "repeated_names": min(name_counts[index], 2),
            "previous_marked": is_marked[index - 1],
            "previous_label": rank > 0 and has_label[index - 1],
            "previous_prompt": is_marked[index - 1] and segments[index - 1].words[0] == "scroll",
            "previous_score": max(scores[index - 1], _MIN_NEIGHBOR_SCORE) if rank else 0.0,
            "previous_names": rank > 0 and name_counts[index - 1] > 0,
            "next_score": max(scores[index + 1], _MIN_NEIGHBOR_SCORE),
            "next_label": has_label[index + 1],
        }
        if precedes_mark:
            features |= {
                "next_marked": 1.0,
                "both_marked": is_marked[index - 1],
                "next_marked_score": scores[index + 1],
                "next_marked_label": has_label[index + 1],
                "next_marked_anaphor": next_words[0] in _ANAPHORS,
                "next_marked_heading": len(next_words) < MIN_CLAUSE_LENGTH,
            }
        yield segment, features


def mark_probable_captions(page: Page) -> None:
    """Mark the probable captions of `page`, and set `may_be_caption` for the less probable."""
    model, page_format = load_caption_model(), get_page_format(page)
    weights, thresholds = model.context[page_format], THRESHOLDS[page_format]
    triples = zip(page.segments, page.segments[2:], strict=False)
    starts_before_line = {first.start for first, third in triples if third.follows_lost_break}
    has_lines = page.has_paragraphs or any(s.follows_lost_break for s in page.segments)
    has_picture = any(s.role is Role.CAPTION or s.words[0] == "scroll" for s in page.segments)
    # Wording alone is too weak a reason to remove a sentence from the body.
    assigns_roles = page_format != "unmarked" or (has_picture and not has_lines)
    body = page.iter_body()
    lead = next(body, None)
    for segment, features in iter_context_features(page, model):
        if segment.speaker is not None:
            continue
        log_odds = sum(map(mul, map(weights.__getitem__, features), features.values()))
        probability = 0.5 + 0.5 * tanh(log_odds / 2)
        # One sentence between two lines is part of a caption, or a cell of a table.
        is_isolated = features.get("both_marked") and not features["cnn"]
        is_isolated = is_isolated and page_format != "unmarked"
        role_threshold = thresholds.lead if segment is lead else thresholds.caption
        if assigns_roles and (probability > role_threshold or is_isolated):
            segment.role = Role.CAPTION
            lead = next(body, None) if segment is lead else lead
        elif has_lines and segment.start not in starts_before_line:
            segment.may_be_caption |= probability > _SUSPECT_THRESHOLD_AMONG_LINES
        else:
            segment.may_be_caption |= probability > thresholds.suspect


def _count_repeated_names(page: Page) -> list[int]:
    """Count each sentence's full names that an earlier one has. Body text uses surnames instead."""
    tokens, seen_pairs, counts = page.text.tokens, set[tuple[str, str]](), []
    for segment in page.segments:
        is_title = map(str.istitle, map(itemgetter(1), tokens[segment.start : segment.stop]))
        indices = list(compress(count(), is_title))
        pairs = {
            (segment.words[first], segment.words[second])
            for first, second in pairwise(indices)
            if second == first + 1
        }
        counts.append(len(pairs & seen_pairs))
        seen_pairs |= pairs
    return counts


def _find_closest_sentence(word_sets: list[frozenset[str]], index: int) -> tuple[float, int]:
    """Return the largest fraction of sentence `index` that a nearby one repeats, and its index."""
    words = word_sets[index] - _IGNORED_WORDS
    start = max(index - _OVERLAP_WINDOW, 0)
    shared_counts = list(map(len, map(words.__and__, word_sets[start : index + _OVERLAP_WINDOW])))
    shared_counts[index - start] = 0
    shared_count = max(shared_counts)
    return shared_count / (len(words) + 2), start + shared_counts.index(shared_count)

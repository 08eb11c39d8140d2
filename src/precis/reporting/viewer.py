"""An interactive page of articles and summaries, which highlights copied and repeated tokens."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from precis.postprocessing.alignment import ArticleIndex
from precis.reporting.html_pages import build_html_document
from precis.reporting.system import System
from precis.reporting.views import ModelView
from precis.text.examples import Example, parse_sentences

MIN_COPIED_SPAN_LENGTH = 3  # in tokens; shorter matches are mostly coincidental
TITLE = "Summaries side by side"

_TEMPLATE = Path(__file__).with_name("viewer.html").read_text(encoding="utf-8")


@dataclass(frozen=True, repr=False)
class ViewerPage:
    """An HTML document that a notebook displays, and `render` saves as `viewer.html`."""

    document: str

    def _repr_html_(self) -> tuple[str, dict[str, str]]:
        return self.document, {"name": "viewer", "title": TITLE}


class AnnotatedToken(NamedTuple):
    """A summary token, which `viewer.html` receives as a JSON array."""

    text: str
    source_position: int | None  # index among the article's tokens, if in a copied span
    is_repeated: bool  # whether it is in a bigram that occurs earlier in the summary


def build_viewer(view: ModelView, initial_systems: Sequence[System]) -> ViewerPage:
    """Build the viewer for the quotable splits. `initial_systems` are selected when it opens."""
    scores, beam_sizes = view.scores, (view.baseline.beam_size, 1, view.max_beam_size)
    other_systems = [
        *view.list_compared_systems(),
        *(system for system in scores.systems if system.beam_size in beam_sizes),
    ]
    systems = list(dict.fromkeys([*initial_systems, *other_systems]))
    articles = []
    for split in view.quotable_splits:
        summaries = [view.get_summaries(system, split) for system in systems]
        for example in view.dataset.examples[split]:
            articles.append(_serialize_article(example, [texts[example.id] for texts in summaries]))
    data = {
        "systems": ["Reference", *(system.label for system in systems)],
        "open": 1 + len(initial_systems),  # the number of leading systems that start selected
        "articles": articles,
    }
    # Escaping `<` prevents a text from closing the enclosing script element.
    data_json = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return ViewerPage(build_html_document(TITLE, _TEMPLATE.replace("{{data}}", data_json)))


def annotate_tokens(summary: str, article: ArticleIndex) -> list[list[AnnotatedToken]]:
    """Mark the copied spans and the repeated bigrams in each sentence of a tokenized summary."""
    seen_bigrams: set[tuple[str, str]] = set()
    sentences = []
    for tokens in parse_sentences(summary):
        aligned_positions = article.align(tokens)
        source_positions: list[int | None] = [None] * len(tokens)
        for index, position in enumerate(aligned_positions):
            if position is None:
                continue
            span = slice(index, index + MIN_COPIED_SPAN_LENGTH)
            if aligned_positions[span] == list(range(position, position + MIN_COPIED_SPAN_LENGTH)):
                source_positions[span] = aligned_positions[span]
        is_repeated = [False] * len(tokens)
        for index, bigram in enumerate(pairwise(tokens)):
            if bigram in seen_bigrams:
                is_repeated[index : index + 2] = True, True
            seen_bigrams.add(bigram)
        sentences.append(list(map(AnnotatedToken, tokens, source_positions, is_repeated)))
    return sentences


def _serialize_article(example: Example, summaries: Sequence[str]) -> dict[str, Any]:
    sentences = parse_sentences(example.article)
    article = ArticleIndex(sentences)
    texts = [example.summary, *summaries]
    annotations = {text: annotate_tokens(text, article) for text in set(texts)}  # Systems agree.
    return {
        "id": example.id,
        "sentences": sentences,
        "names": example.entities,
        "summaries": [annotations[text] for text in texts],
    }

"""Alignment of a summary sentence's tokens with the article positions that they were copied from.

A position is an index into the concatenated tokens of all the article's sentences.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf
from operator import attrgetter, itemgetter
from typing import Final

from precis.text.examples import Example, join_sentences, parse_sentences
from precis.text.symbols import DIGIT

# Transition costs between the positions of consecutive summary tokens. Moving to the next position
# of the same sentence costs 0.
SKIP_COST = 1.0  # to any later position of the same sentence
JUMP_COST = 2.5  # to any other position

# A linked list: (total cost, last position, preceding path). Plain tuples keep the search fast.
_Path = tuple[float, int, "_Path | None"]
_COST: Final = 0
_POSITION: Final = 1
_NO_PATH: _Path = (inf, -1, None)
_get_cost = itemgetter(_COST)


class ArticleIndex:
    """An inverted index of a tokenized article, for aligning summary sentences with it.

    Attributes:
        tokens: The token at each position.
        sentence_ranges: The positions of each sentence.
        sentence_range_by_position: For each position, the positions of its sentence.
    """

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self.tokens: list[str] = []
        self.sentence_ranges: list[range] = []
        self.sentence_range_by_position: list[range] = []
        for sentence in sentences:
            sentence_range = range(len(self.tokens), len(self.tokens) + len(sentence))
            self.tokens += sentence
            self.sentence_ranges.append(sentence_range)
            self.sentence_range_by_position += [sentence_range] * len(sentence)
        self._positions_by_token: dict[str, list[int]] = defaultdict(list)
        for position, token in enumerate(self.tokens):
            self._positions_by_token[token].append(position)

    def align(self, tokens: Sequence[str]) -> list[int | None]:
        """Return the position of each of `tokens`, or None for one that is not in the article.

        A Viterbi search finds the positions with the minimum total transition cost.
        """
        paths: list[_Path] = []
        for token in tokens:
            if token in self._positions_by_token:
                paths = self._extend_paths(paths, self._positions_by_token[token])
        path = min(paths, key=_get_cost, default=None)
        positions: list[int | None] = []
        for token in reversed(tokens):
            if path and token in self._positions_by_token:
                _, position, path = path
                positions.append(position)
            else:
                positions.append(None)
        return positions[::-1]

    def find_source_sentence(self, tokens: Sequence[str]) -> int | None:
        """Return the index of the sentence with which most of `tokens` align, or None."""
        counts = Counter(
            bisect_right(self.sentence_ranges, position, key=attrgetter("start")) - 1
            for position in self.align(tokens)
            if position is not None
        )
        return max(counts, key=counts.__getitem__, default=None)

    def _extend_paths(self, paths: list[_Path], positions: list[int]) -> list[_Path]:
        """Return the minimum-cost extension of `paths` to each of `positions`.

        Both lists are sorted by position, so one linear merge suffices.
        """
        if not paths:
            return [(0.0, position, None) for position in positions]
        jump_origin = min(paths, key=_get_cost)
        skip_origin = _NO_PATH  # the minimum-cost path that ends earlier in the current sentence
        extended_paths: list[_Path] = []
        next_index = 0  # of the first path that does not end before `position`
        for position in positions:
            sentence_start = self.sentence_range_by_position[position].start
            if skip_origin[_POSITION] < sentence_start:
                skip_origin = _NO_PATH
            while next_index < len(paths) and (path := paths[next_index])[_POSITION] < position:
                if path[_POSITION] >= sentence_start and path[_COST] <= skip_origin[_COST]:
                    skip_origin = path
                next_index += 1
            transitions = [
                (skip_origin[_COST] + SKIP_COST, skip_origin),
                (jump_origin[_COST] + JUMP_COST, jump_origin),
            ]
            nearest_path = paths[next_index - 1] if next_index else _NO_PATH
            if sentence_start <= nearest_path[_POSITION] == position - 1:
                transitions.insert(0, (nearest_path[_COST], nearest_path))
            cost, origin = min(transitions, key=_get_cost)
            extended_paths.append((cost, position, origin))
        return extended_paths


def group_consecutive_positions(positions: Sequence[int | None]) -> list[range]:
    """Return the maximal runs of consecutive values in `positions`, ignoring None."""
    runs: list[range] = []
    for position in positions:
        if position is None:
            continue
        if runs and runs[-1].stop == position:
            runs[-1] = range(runs[-1].start, position + 1)
        else:
            runs.append(range(position, position + 1))
    return runs


class NumberRestorer:
    """Replaces the `DIGIT` placeholders of an anonymized example with the original numbers.

    Without this, ROUGE counts any two numbers as a match.

    Attributes:
        reference: The example's reference summary, with its numbers restored.
    """

    def __init__(self, example: Example) -> None:
        numbers = iter(example.numbers.split())  # the article's, then the reference's

        def fill_numbers(tokens: list[str]) -> list[str]:
            return [next(numbers) if token == DIGIT else token for token in tokens]

        self._article = ArticleIndex(parse_sentences(example.article))
        self._restored_tokens = fill_numbers(self._article.tokens)
        self.reference = join_sentences(map(fill_numbers, parse_sentences(example.summary)))

    def restore(self, summary: str) -> str:
        """Replace each `DIGIT` of `summary` with the article's number at its aligned position."""
        return join_sentences(
            self._restore_sentence(tokens) if DIGIT in tokens else tokens
            for tokens in parse_sentences(summary)
        )

    def _restore_sentence(self, tokens: list[str]) -> list[str]:
        return [
            token if position is None else self._restored_tokens[position]
            for token, position in zip(tokens, self._article.align(tokens), strict=True)
        ]

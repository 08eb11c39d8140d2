"""Retrieval of the article sentences against which a summary sentence is classified."""

from collections.abc import Sequence

from precis.faithfulness.normalization import Tokens, format_sentence, list_words
from precis.scoring.measures import Ngram, collect_unigrams_and_bigrams
from precis.text.stop_words import STOP_WORDS

MAX_PREMISE_SENTENCES = 3


class PremiseIndex:
    """The text and the n-grams of each sentence of an article that has at least one."""

    def __init__(self, sentences: Sequence[Tokens]) -> None:
        self._texts = list(map(format_sentence, sentences))
        self._ngram_sets = list(map(_collect_content_ngrams, sentences))

    def select_premise(self, hypothesis: Tokens) -> str:
        """Greedily select the sentences that cover the most n-grams of `hypothesis`.

        Returns:
            The sentence that `hypothesis` copies, if any. Otherwise, from one to
            `MAX_PREMISE_SENTENCES` sentences, joined in article order.
        """
        if (text := format_sentence(hypothesis)) in self._texts:
            return text
        uncovered = _collect_content_ngrams(hypothesis)
        selected_indices: list[int] = []
        for _ in range(MAX_PREMISE_SENTENCES):
            counts = [len(ngrams & uncovered) for ngrams in self._ngram_sets]
            if selected_indices and not any(counts):
                break
            selected_indices.append(counts.index(max(counts)))
            uncovered -= self._ngram_sets[selected_indices[-1]]
        return " ".join(self._texts[index] for index in sorted(selected_indices))


def _collect_content_ngrams(tokens: Tokens) -> set[Ngram]:
    ngrams = collect_unigrams_and_bigrams(list_words(tokens))
    return {ngram for ngram in ngrams if not STOP_WORDS.issuperset(ngram)}

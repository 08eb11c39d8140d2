"""Conversion between an example's tokens and a model's input and output ids (thesis §4.1)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from precis.config.base import require_value
from precis.config.model import LengthConfig, ModelConfig
from precis.features.vocabulary import Vocabulary
from precis.text.examples import Example, join_sentences, parse_sentences
from precis.text.pos import TAGS
from precis.text.stop_words import STOP_WORDS
from precis.text.symbols import EOD, EOD_ID, EOS, EOS_ID, PAD_ID, SPECIAL_TOKENS, UNK_ID

TAG_VOCABULARY = Vocabulary([*SPECIAL_TOKENS, *TAGS])


@dataclass(frozen=True)
class Featurizer:
    """Encodes examples for a model with a fixed output vocabulary.

    A source or target is one token sequence, in which EOS ends each sentence and EOD the text.

    Attributes:
        vocabulary: The input vocabulary.
        output_size: Length of the prefix of `vocabulary` that the model can generate.
        lengths: Truncation limits.
        model_config: Determines which limits apply, and whether tags and stop words are included.
    """

    vocabulary: Vocabulary
    output_size: int
    lengths: LengthConfig
    model_config: ModelConfig

    def __post_init__(self) -> None:
        self._get_token_limit()
        self._get_sentence_limit()

    @property
    def tagged_sentence_count(self) -> int:
        """The number of an article's leading sentences that need part-of-speech tags."""
        return (self._get_sentence_limit() or 0) if self.model_config.pos else 0

    def encode_source(self, example: Example) -> np.ndarray:
        """Return [tokens, channels]: word ids and, for a model with `pos`, tag ids."""
        word_ids = self.vocabulary.encode(self.list_source_tokens(example))
        if not self.model_config.pos:
            return np.array(word_ids, np.int32)[:, None]
        tags = self._flatten(parse_sentences(example.tags), self._list_sentences(example))
        return np.array([word_ids, TAG_VOCABULARY.encode(tags)], np.int32).T

    def encode_target(self, example: Example) -> np.ndarray:
        """Return the summary's output ids [tokens].

        A truncated summary gets no EOD, so that the model does not learn to stop mid-sentence.
        """
        tokens = list_target_tokens(example)[: self.lengths.max_output]
        ids = np.array(self.vocabulary.encode(tokens), np.int32)
        ids[ids >= self.output_size] = UNK_ID
        return ids

    def encode_pair(self, example: Example) -> tuple[np.ndarray, np.ndarray]:
        """Return the results of `encode_source` and `encode_target`."""
        return self.encode_source(example), self.encode_target(example)

    def list_source_tokens(self, example: Example) -> list[str]:
        """List the article's tokens as the model reads them, after truncation and filtering."""
        sentences = self._list_sentences(example)
        return self._flatten(sentences, sentences)

    def list_output_words(self, example: Example) -> list[str]:
        """List the word that each output id denotes for this example."""
        return self.vocabulary.words

    def count_output_ids(self, sources: np.ndarray, multiple: int) -> int:
        """Return the size of the output distribution for a padded batch of `sources`.

        A part of the size that varies between batches is rounded up to a multiple of `multiple`.
        """
        return self.output_size

    def describe_truncation(self, example: Example) -> str | None:
        """Return the limit that truncates this article, such as "400 tokens", or None."""
        sentences = parse_sentences(example.article)
        if len(sentences) > len(self._list_sentences(example)):
            return f"{self._get_sentence_limit():,} sentences"
        token_count = sum(len(_strip_period(words)) + 1 for words in sentences)
        if not self.model_config.is_hierarchical and token_count >= self._get_token_limit():
            return f"{self._get_token_limit():,} tokens"
        return None

    def _get_token_limit(self) -> int:
        """Return the limit per sentence for a hierarchical model, and otherwise per article."""
        key = "max_sentence_length" if self.model_config.is_hierarchical else "max_input"
        return require_value(getattr(self.lengths, key), f"text.{key}")

    def _get_sentence_limit(self) -> int | None:
        if not self.model_config.has_sentence_limit:
            return None
        return require_value(self.lengths.max_sentences, "text.max_sentences")

    def _list_sentences(self, example: Example) -> list[list[str]]:
        return parse_sentences(example.article)[: self._get_sentence_limit()]

    def _flatten(self, labels: list[list[str]], sentences: list[list[str]]) -> list[str]:
        """Concatenate the `labels` of the words that the model reads, inserting EOS and EOD."""
        is_hierarchical, limit = self.model_config.is_hierarchical, self._get_token_limit()
        sequence: list[str] = []
        for sentence_labels, words in zip(labels, sentences, strict=False):
            kept = sentence_labels[: len(_strip_period(words))]
            if self.model_config.drop_stop_words:
                pairs = zip(kept, words, strict=False)
                kept = [label for label, word in pairs if word not in STOP_WORDS]
            sequence += kept[: limit - 1] if is_hierarchical else kept
            sequence.append(EOS)
            if not is_hierarchical and len(sequence) >= limit:
                break
        return [*(sequence if is_hierarchical else sequence[: limit - 1]), EOD]


def list_target_tokens(example: Example) -> list[str]:
    """List the summary's tokens with EOS and EOD, without truncation."""
    sentences = parse_sentences(example.summary)
    return [*(token for words in sentences for token in (*_strip_period(words), EOS)), EOD]


def convert_ids_to_text(ids: Iterable[int], output_words: Sequence[str]) -> str:
    """Convert output ids to space-separated tokens, with one sentence per line."""
    sentences: list[list[str]] = [[]]
    for token_id in ids:
        if token_id == EOS_ID:
            sentences.append([])
        elif token_id != EOD_ID:
            sentences[-1].append(output_words[token_id])
    return join_sentences(filter(None, sentences))


def pad_batch(sequences: Sequence[np.ndarray], multiple: int = 1) -> np.ndarray:
    """Stack sequences into [batch, length, ...], padding their ends with `PAD_ID`.

    The length is rounded up to a multiple of `multiple`, which limits the shapes to compile.
    """
    length = -(-max(map(len, sequences)) // multiple) * multiple
    batch = np.full((len(sequences), length, *sequences[0].shape[1:]), PAD_ID, np.int32)
    for index, sequence in enumerate(sequences):
        batch[index, : len(sequence)] = sequence
    return batch


def _strip_period(sentence: list[str]) -> list[str]:
    """Remove a final period. EOS replaces it, as in the thesis's corpus."""
    return sentence[:-1] if sentence[-1] == "." else sentence

"""Preprocessing of one article and its summary, from strings to the tokens that a model reads."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from precis.text.entities import PlaceholderAssigner, renumber_placeholders
from precis.text.examples import Example, join_sentences
from precis.text.ner.detection import detect_name_tokens, infer_word_labels
from precis.text.ner.mentions import find_mentions
from precis.text.pos import tag_sentence
from precis.text.sentences import split_lines, split_sentences
from precis.text.symbols import DIGIT
from precis.text.tokens import NUMBER, TokenizedText, tokenize

T = TypeVar("T")


@dataclass(frozen=True)
class PreparedText:
    """The result of `prepare`.

    Attributes:
        article: The article's sentences of lower-cased tokens.
        summary: The summary's sentences of lower-cased tokens.
        entities: Maps each entity placeholder to its name.
        tags: A POS tag for each token of the first sentences of `article`.
        numbers: The number that each `DIGIT` token replaced: the article's, then the summary's.
        source: The tokenized article, before anonymization.
        sentences: Each sentence of `article`, as a token slice of `source`.
        mentions: For each sentence, the token slices of `source` that placeholders replaced.
    """

    article: list[list[str]]
    summary: list[list[str]]
    entities: dict[str, str]
    tags: list[list[str]]
    numbers: list[str]
    source: TokenizedText
    sentences: list[slice]
    mentions: list[list[slice]]

    def to_example(self, document_id: str) -> Example:
        """Convert to the flat record that is stored on disk and passed to a featurizer."""
        return Example(
            id=document_id,
            article=join_sentences(self.article),
            summary=join_sentences(self.summary),
            tags=join_sentences(self.tags),
            entities=self.entities,
            numbers=" ".join(self.numbers),
        )

    def spans(self) -> list[list[tuple[int, int]]]:
        """Return the character offsets in `source.text` of each token of `article`, by sentence.

        A placeholder's span covers the entire name that it replaced.
        """
        spans = self.source.spans()
        return [
            _collapse_mentions(
                spans[sentence],
                sentence.start,
                mentions,
                [(spans[mention.start][0], spans[mention.stop - 1][1]) for mention in mentions],
            )
            for sentence, mentions in zip(self.sentences, self.mentions, strict=True)
        ]


def prepare(
    article: str,
    summary: str,
    *,
    anonymize: bool,
    tagged_sentences: int = 0,
    entities: Mapping[str, str] | None = None,
    split_article: Callable[[TokenizedText], list[slice]] = split_sentences,
) -> PreparedText:
    """Tokenize, sentence-split, tag and anonymize an article and its summary.

    The article's tokens never depend on the summary.

    Args:
        article: Running text.
        summary: One sentence per line. May be empty.
        anonymize: Whether to replace names by `@entity0`, `@entity1`, ... in order of first
            mention, and numbers by `DIGIT`.
        tagged_sentences: How many of the article's first sentences get POS tags.
        entities: For texts that already contain placeholders, the map from these to names. The
            placeholders are renumbered, and no other names are detected.
        split_article: Finds the article's sentences.
    """
    detect_names: Callable[..., list[bool]] = detect_name_tokens
    if entities is not None:
        (article, summary), entities = renumber_placeholders([article, summary], entities)
        detect_names = _detect_no_names
    source, target = tokenize(article), tokenize(summary)
    source_sentences, target_sentences = split_article(source), split_lines(target)
    source_mask = detect_names(source, source_sentences) if anonymize or tagged_sentences else []
    tags = [
        tag_sentence(source.words[sentence], source_mask[sentence])
        for sentence in source_sentences[:tagged_sentences]
    ]
    if not anonymize:
        return PreparedText(
            article=[source.words[sentence] for sentence in source_sentences],
            summary=[target.words[sentence] for sentence in target_sentences],
            entities={},
            tags=tags,
            numbers=[],
            source=source,
            sentences=source_sentences,
            mentions=[[] for _ in source_sentences],
        )

    source_mentions = find_mentions(source.words, source_mask, source_sentences)
    names = (tuple(source.words[mention]) for mentions in source_mentions for mention in mentions)
    assigner = PlaceholderAssigner(source.words, names)
    article_tokens = _replace_names(source, source_sentences, source_mentions, assigner)
    tags = [
        _collapse_mentions(sentence_tags, sentence.start, mentions, ["NNP"] * len(mentions))
        for sentence_tags, sentence, mentions in zip(
            tags, source_sentences, source_mentions, strict=False
        )
    ]

    article_labels = infer_word_labels(source.words, source_mask)
    target_mask = detect_names(target, target_sentences, article_labels)
    replacements = assigner.register_summary_placeholders(target.words)
    target = replace(target, words=[replacements.get(word, word) for word in target.words])
    target_mentions = find_mentions(target.words, target_mask, target_sentences)
    summary_tokens = _replace_names(target, target_sentences, target_mentions, assigner)

    numbers = _replace_numbers(article_tokens + summary_tokens)
    return PreparedText(
        article=article_tokens,
        summary=summary_tokens,
        entities={**assigner.entities, **(entities or {})},
        tags=tags,
        numbers=numbers,
        source=source,
        sentences=source_sentences,
        mentions=source_mentions,
    )


def _detect_no_names(text: TokenizedText, *_: object) -> list[bool]:
    return [False] * len(text.words)


def _replace_names(
    text: TokenizedText,
    sentences: list[slice],
    mentions_by_sentence: list[list[slice]],
    assigner: PlaceholderAssigner,
) -> list[list[str]]:
    """Return the words of each sentence, with one placeholder for each mention."""
    return [
        _collapse_mentions(
            text.words[sentence],
            sentence.start,
            mentions,
            [assigner.assign_placeholder(text.tokens[mention]) for mention in mentions],
        )
        for sentence, mentions in zip(sentences, mentions_by_sentence, strict=True)
    ]


def _replace_numbers(sentences: Iterable[list[str]]) -> list[str]:
    """Replace each number by `DIGIT` in place, and return the numbers in order."""
    numbers = []
    for words in sentences:
        for index, word in enumerate(words):
            if word[-1].isdigit() and NUMBER.fullmatch(word):
                numbers.append(word)
                words[index] = DIGIT
    return numbers


def _collapse_mentions(
    values: list[T], sentence_start: int, mentions: list[slice], replacements: list[T]
) -> list[T]:
    """Replace the values of each mention by one replacement in place, and return `values`.

    `values` has one element per token of the sentence that starts at token `sentence_start`.
    """
    for mention, replacement in zip(reversed(mentions), reversed(replacements), strict=True):
        values[mention.start - sentence_start : mention.stop - sentence_start] = [replacement]
    return values

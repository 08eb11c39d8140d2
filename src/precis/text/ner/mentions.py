"""Mention segmentation: from per-token name labels to one token span per name."""

from precis.text.ner.model import is_common_word, is_given_name
from precis.text.ner.word_lists import NAME_PREFIXES


def find_mentions(
    words: list[str], name_mask: list[bool], sentences: list[slice]
) -> list[list[slice]]:
    """Return for each sentence the token slices of its names.

    Args:
        words: A text's lower-cased tokens.
        name_mask: Whether each token is part of a name.
        sentences: Token slices. No mention crosses their boundaries.
    """
    spans_by_sentence = [find_name_spans(words, name_mask, sentence) for sentence in sentences]
    names = {tuple(words[span]) for spans in spans_by_sentence for span in spans}
    return [
        [mention for span in spans for mention in _split_adjacent_names(words, span, names)]
        for spans in spans_by_sentence
    ]


def find_name_spans(words: list[str], name_mask: list[bool], sentence: slice) -> list[slice]:
    """Return the maximal spans of name tokens in `sentence`, trimmed of connectors at both ends."""
    name_indices = [
        index for index, is_name in enumerate(name_mask[sentence], sentence.start) if is_name
    ]
    bounds: list[list[int]] = []  # start, stop
    for index in name_indices:
        if bounds and bounds[-1][1] == index:
            bounds[-1][1] += 1
        else:
            bounds.append([index, index + 1])
    spans = []
    for start, stop in bounds:
        while start < stop and _is_connector(words[start]):
            start += 1
        while start < stop and _is_connector(words[stop - 1]):
            stop -= 1
        if start < stop:
            spans.append(slice(start, stop))
    return spans


def _split_adjacent_names(
    words: list[str], span: slice, names: set[tuple[str, ...]]
) -> list[slice]:
    """Split "Democrat | Ada Quill" if the person also occurs separately among `names`."""
    person_start = span.stop - 2
    if person_start <= span.start:
        return [span]
    previous_word, given_name, surname = words[person_start - 1 : span.stop]
    occurs_separately = (surname,) in names or (given_name, surname) in names
    if occurs_separately and is_given_name(given_name) and _can_end_name(previous_word):
        return [slice(span.start, person_start), slice(person_start, span.stop)]
    return [span]


def _can_end_name(word: str) -> bool:
    return is_common_word(word) and not (
        _is_connector(word) or is_given_name(word) or word in NAME_PREFIXES
    )


def _is_connector(word: str) -> bool:
    """Return whether `word` can occur inside a name but can neither start nor end one."""
    return word in ("of", "the", "and") or not any(map(str.isalpha, word))

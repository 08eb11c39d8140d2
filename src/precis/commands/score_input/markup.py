"""Convert the markers in stored summaries to line breaks and to alternative references."""

import re
from collections.abc import Iterable, Sequence

from precis.commands.score_input.pair import Pair
from precis.core.errors import PrecisError
from precis.text.markers import decode_summary_markers, find_recurring_marker

_END_OF_SEQUENCE = re.compile("<eos>", re.IGNORECASE)


def decode_markers(pairs: Sequence[Pair], separators: Sequence[str]) -> list[Pair]:
    """Return `pairs` with one sentence per line, without padding or empty references.

    `<eos>` inside a one-line reference separates alternatives, unless the predictions have it
    between their sentences too.

    Args:
        pairs: The texts as they are stored.
        separators: Strings that denote a sentence break, besides the known markers.
    """

    def decode_text(text: str) -> str:
        for separator in filter(None, separators):
            text = text.replace(separator, "\n")
        return decode_summary_markers(text)

    def count_multipart_texts(texts: Iterable[str]) -> int:
        return sum(
            len(parts) > 1 and sum(bool(decode_text(part)) for part in parts) > 1
            for parts in map(_split_at_end_of_sequence, texts)
        )

    prediction_count = count_multipart_texts(pair.prediction for pair in pairs)
    reference_count = count_multipart_texts(text for pair in pairs for text in pair.references)
    has_alternatives = reference_count > 2 * prediction_count
    decoded_pairs = []
    for prediction, references, pair_id in pairs:
        if has_alternatives:
            references = [part for text in references for part in _split_at_end_of_sequence(text)]
        decoded_references = list(filter(None, map(decode_text, references)))
        decoded_pairs.append(Pair(decode_text(prediction), decoded_references, pair_id))
    return decoded_pairs


def check_unknown_markers(pairs: Sequence[Pair], predictions_label: str) -> None:
    """Raise `PrecisError` if a marker is in most predictions, or in most pairs' references."""
    columns = {
        predictions_label: [pair.prediction for pair in pairs],
        "references": ["\n".join(pair.references) for pair in pairs],
    }
    for name, texts in columns.items():
        if marker := find_recurring_marker(texts):
            raise PrecisError(
                f"most {name} contain the unknown marker {marker}, which would be scored as a "
                f"word; remove it, or pass --separator '{marker}' to read it as a sentence break"
            )


def _split_at_end_of_sequence(text: str) -> list[str]:
    return [text] if "\n" in text.strip() else _END_OF_SEQUENCE.split(text)

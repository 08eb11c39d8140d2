"""Bring stored predictions and references to one form, and record the changes for the signature."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from precis.commands.score_input.markup import check_unknown_markers, decode_markers
from precis.commands.score_input.pair import Pair
from precis.commands.score_input.treebank import has_tokenization_mismatch, undo_tokenization
from precis.scoring.compat import ROUGE_SCORE
from precis.text.breaks import restore_sentence_breaks


class PreparedPairs(NamedTuple):
    """The texts to score, with one sentence per line.

    Attributes:
        systems: The pairs of each system, in the given order.
        signature: The signature's fields that describe the input and its changes.
        notes: Messages about the changes, for standard error.
    """

    systems: list[list[Pair]]
    signature: str
    notes: list[str]


def prepare_pairs(
    systems: Mapping[str, Sequence[Pair]],
    separators: Sequence[str],
    compat: str | None,
    *,
    splits_sentences: bool,
) -> PreparedPairs:
    """Decode markers, undo one-sided Treebank tokenization, and restore sentence breaks.

    If one system's tokenization differs from the references', it is undone for all, so that all are
    scored against the same words. Neither `compat` mode changes a word, since the scorer that it
    equals does not. With `ROUGE_SCORE`, sentences are not split either.

    Args:
        systems: Each system's pairs by its name, which may be empty if there is only one.
        separators: Strings that denote a sentence break, besides the known markers.
        compat: The variant of ROUGE that will score the result.
        splits_sentences: Whether to split the texts of a system, or the references, if they lack
            sentence breaks.

    Raises:
        PrecisError: An unknown marker is in most of a system's predictions or references.
    """
    systems = {name: decode_markers(pairs, separators) for name, pairs in systems.items()}
    all_pairs = [pair for pairs in systems.values() for pair in pairs]
    predictions = {name: [pair.prediction for pair in pairs] for name, pairs in systems.items()}
    references = [reference for pair in all_pairs for reference in pair.references]
    is_verbatim = compat == ROUGE_SCORE
    notes = []
    if not is_verbatim:
        for name, pairs in systems.items():
            check_unknown_markers(pairs, _describe_predictions([name]))

    mismatched_names = [
        name for name, texts in predictions.items() if has_tokenization_mismatch(texts, references)
    ]
    is_detokenized = bool(mismatched_names) and compat is None
    if mismatched_names:
        outcome = f"but --compat {compat} scores them unchanged"
        if is_detokenized:
            for texts in (*predictions.values(), references):
                texts[:] = map(undo_tokenization, texts)
            outcome = "so spellings such as -lrb- and did n't were converted to ( and didn't"
        notes.append(
            f"only the {_describe_predictions(mismatched_names)} or only the references are "
            f"Treebank-tokenized, {outcome}"
        )

    def restore_breaks(texts: list[str]) -> bool:
        """Return whether `texts` lack their breaks, and restore those unless `is_verbatim`."""
        split_texts = restore_sentence_breaks(texts) if splits_sentences else None
        if split_texts and not is_verbatim:
            texts[:] = split_texts
        return bool(split_texts)

    unsplit_sides = {}
    if unsplit_names := [name for name, texts in predictions.items() if restore_breaks(texts)]:
        unsplit_sides["predictions"] = _describe_predictions(unsplit_names)
    if restore_breaks(references):
        unsplit_sides["references"] = "references"
    outcome = "so they were split into sentences; --no-split scores them unchanged"
    if is_verbatim:
        outcome = f"but --compat {ROUGE_SCORE} scores them unchanged"
    notes += [
        f"the {label} lack sentence breaks, which ROUGE-L needs, {outcome}"
        for label in unsplit_sides.values()
    ]

    reference_counts = [len(pair.references) for pair in all_pairs]
    count_range = "-".join(map(str, sorted({min(reference_counts), max(reference_counts)})))
    signature = (
        f"refs:{count_range}|treebank:{'undone' if is_detokenized else 'unchanged'}"
        f"|split:{'none' if is_verbatim or not unsplit_sides else '+'.join(unsplit_sides)}"
    )
    remaining_references = iter(references)
    prepared_systems = [
        [
            Pair(prediction, list(islice(remaining_references, len(pair.references))), pair.id)
            for prediction, pair in zip(predictions[name], pairs, strict=True)
        ]
        for name, pairs in systems.items()
    ]
    return PreparedPairs(prepared_systems, signature, notes)


def _describe_predictions(system_names: Sequence[str]) -> str:
    return f"predictions of {', '.join(system_names)}" if any(system_names) else "predictions"

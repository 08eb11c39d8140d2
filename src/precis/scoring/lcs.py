"""The union longest common subsequence (LCS) of summary-level ROUGE-L (Lin 2004, section 3.2)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

Sentence = tuple[str, ...]


def compute_union_lcs(reference: Sentence, sentences: Iterable[Sentence]) -> list[str]:
    """Return the tokens of the sentence `reference` that are in its LCS with any of `sentences`."""
    union_mask = 0
    for sentence in sentences:
        union_mask |= _find_lcs_positions(reference, sentence)
    return [token for index, token in enumerate(reference) if union_mask >> index & 1]


@lru_cache(maxsize=1024)  # The candidates of one article share most of their sentences.
def _find_lcs_positions(reference: Sentence, sentence: Sentence) -> int:
    token_masks = _build_token_masks(reference)
    match_masks = [token_masks.get(token, 0) for token in sentence]
    return _compute_lcs_mask(match_masks, len(reference)) if any(match_masks) else 0


@lru_cache(maxsize=64)
def _build_token_masks(reference: Sentence) -> dict[str, int]:
    """Return a mask per token, whose bit i is set if the token equals `reference[i]`."""
    token_masks: dict[str, int] = {}
    for index, token in enumerate(reference):
        token_masks[token] = token_masks.get(token, 0) | 1 << index
    return token_masks


def _compute_lcs_mask(match_masks: Sequence[int], reference_length: int) -> int:
    """Return a bit mask of the reference positions in one LCS.

    The dynamic programming table has a row per reference token and a column per sentence token.
    A column increases by 0 or 1 per row, so one integer encodes it, and one addition computes the
    next column (the bit-parallel algorithm of Crochemore et al. 2001).

    Args:
        match_masks: For each token of the sentence, the reference positions that equal it.
        reference_length: The number of tokens in the reference.
    """
    row_mask = (1 << reference_length) - 1
    constant_rows = row_mask  # rows at which the current column does not increase
    increment_masks = []
    for match_mask in match_masks:
        matched_rows = constant_rows & match_mask
        constant_rows = (constant_rows + matched_rows) | (constant_rows - matched_rows)
        increment_masks.append(~constant_rows)

    # The union depends on which LCS is chosen, so backtrack as ROUGE-1.5.5 does: in each column,
    # move up to the nearest match or increment, and add the row to the LCS if it is a match.
    lcs_mask = 0
    for match_mask, increments in zip(
        reversed(match_masks), reversed(increment_masks), strict=True
    ):
        candidate_rows = (match_mask | increments) & row_mask
        if not candidate_rows:
            break
        row_bit = 1 << (candidate_rows.bit_length() - 1)
        if row_bit & match_mask:
            lcs_mask |= row_bit
            row_mask = row_bit - 1
        else:
            row_mask = 2 * row_bit - 1
    return lcs_mask

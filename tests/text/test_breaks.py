import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.scoring.rouge import score_pairs
from precis.text.breaks import restore_sentence_breaks

ONE_LINE = "the ferry left . its crew slept ."
TWO_LINES = "the ferry left .\nits crew slept ."


@pytest.mark.parametrize(
    "text",
    [
        TWO_LINES,
        "Dr. Ames paid £3.50 for tea.\nThe café then shut.",
        "the ferry left Newlyn.\nits crew met Dr. Ames in the U.S. port.",
        "Ada Ames left the harbour.\nshe reached Newlyn.\nThe crew slept.",
    ],
)
def test_only_line_breaks_change_in_raw_and_tokenized_text(text):
    assert restore_sentence_breaks([text.replace("\n", " "), ""]) == [text, ""]


def test_single_sentence_summaries_are_unchanged():
    assert restore_sentence_breaks(["Ferry leaves U.S. port", "", "It sank."]) is None


def test_summaries_are_unchanged_if_half_have_breaks():
    assert restore_sentence_breaks([TWO_LINES, ONE_LINE]) is None


def test_breaks_are_restored_if_only_a_minority_has_them():
    restored = restore_sentence_breaks(["a\nb . c", ONE_LINE, ONE_LINE])
    assert restored == ["a\nb . c", TWO_LINES, TWO_LINES]


@given(st.text("aA1.?'\" \u2028", max_size=30))
def test_restoring_breaks_preserves_rouge_n(text):
    text = f"The ferry left. It sank. {text}"
    assert score_pairs(restore_sentence_breaks([text]), [text])[0, :2].tolist() == [100, 100]

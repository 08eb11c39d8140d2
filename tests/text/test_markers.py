import pytest

from precis.text.markers import find_recurring_marker


@pytest.mark.parametrize(
    "marker", ["<brk>", "</seg>", "<|im_end|>", "[BRK]", "[unused9]", "__eou__", "@highlight"]
)
def test_marker_must_be_in_most_texts(marker):
    assert find_recurring_marker([f"a {marker} b", f"c{marker}", "d"]) == marker
    assert find_recurring_marker([f"a {marker} b {marker}", "c"]) is None


@pytest.mark.parametrize("text", ["<unk>", "[UNK]", "<DIGIT>", "@entity1", "a < b > c", "[1]"])
def test_placeholders_and_punctuation_are_not_markers(text):
    assert find_recurring_marker([text] * 3) is None


def test_bracketed_word_in_a_single_text_is_not_a_marker():
    assert find_recurring_marker(["teh [sic] ferry"]) is None

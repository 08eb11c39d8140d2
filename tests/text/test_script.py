import pytest

from precis.text.script import get_unscorable_reason, is_latin_letter, is_mostly_other_script


@pytest.mark.parametrize(
    ("text", "expected"),
    [("", False), ("2016 !", False), ("ab жз", False), ("ab жжж", True), ("éèa ж", False)],
)
def test_other_script_requires_majority_of_letters(text, expected):
    assert is_mostly_other_script(text, is_latin_letter) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The café shut.", None),
        ("2016", None),
        ("...", "has no tokens"),
        ("Паром 2016", "is mostly in another script"),
        ("éèa", "is mostly in another script"),
    ],
)
def test_unscorable_reason_counts_only_ascii_letters(text, expected):
    assert get_unscorable_reason(text) == expected

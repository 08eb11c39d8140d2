from hypothesis import given
from hypothesis import strategies as st

from precis.text.pos import TAGS, tag_sentence


def test_names_days_and_first_person_pronoun_are_tagged_in_lower_case():
    words = ["i", "paid", "bill", "£", "5", "on", "monday", "for", "@entity0", "."]
    tags = tag_sentence(words, [word == "bill" for word in words])
    assert tags == ["PRP", "VBD", "NNP", "$", "CD", "IN", "NNP", "IN", "NNP", "."]


@given(st.lists(st.text(min_size=1)))
def test_every_token_gets_a_tag_from_the_tag_set(words):
    tags = tag_sentence(words, [False] * len(words))
    assert len(tags) == len(words)
    assert set(tags) <= set(TAGS)

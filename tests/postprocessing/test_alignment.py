from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from precis.postprocessing.alignment import (
    JUMP_COST,
    SKIP_COST,
    ArticleIndex,
    NumberRestorer,
    group_consecutive_positions,
)
from precis.text.prepare import prepare

SENTENCES = st.lists(st.sampled_from("abc"), min_size=1, max_size=4)


@given(st.lists(SENTENCES, min_size=1, max_size=3), st.lists(st.sampled_from("abcx"), max_size=4))
def test_alignment_cost_equals_brute_force_minimum(sentences, summary):
    article = ArticleIndex(sentences)

    def compute_cost(path):
        return sum(
            (target > origin + 1) * SKIP_COST
            if origin < target and target in article.sentence_range_by_position[origin]
            else JUMP_COST
            for origin, target in pairwise(path)
        )

    positions = article.align(summary)
    is_aligned = [position is not None for position in positions]
    assert is_aligned == [token in article.tokens for token in summary]

    copied_tokens = [token for token in summary if token in article.tokens]
    path = [position for position in positions if position is not None]
    assert [article.tokens[position] for position in path] == copied_tokens

    occurrences = [
        [position for position, token in enumerate(article.tokens) if token == copied_token]
        for copied_token in copied_tokens
    ]
    assert compute_cost(path) == min(map(compute_cost, product(*occurrences)))


def test_consecutive_positions_are_grouped_into_ranges():
    runs = group_consecutive_positions([3, 4, None, 5, 9, 0, 1])
    assert runs == [range(3, 6), range(9, 10), range(2)]


def test_numbers_are_restored_from_aligned_positions():
    prepared = prepare("The fire killed 3 people. It cost $40,000.", "About 2 died", anonymize=True)
    restorer = NumberRestorer(prepared.to_example("a"))
    assert restorer.reference == "about 2 died"
    restored = restorer.restore("it cost $ <DIGIT>\nkilled <DIGIT> there")
    assert restored == "it cost $ 40,000\nkilled 3 there"

"""The extended output vocabulary and the count features of a copying model."""

from dataclasses import replace

import support
from hypothesis import given
from hypothesis import strategies as st

from precis.features.copy_featurizer import (
    CHANNEL_COUNT,
    EXTRA_PASSAGES,
    OUTPUT_CHANNEL,
    PASSAGE_CHANNEL,
    TOKENS_PER_PASSAGE,
)
from precis.features.featurizer import convert_ids_to_text
from precis.text.examples import Example, join_sentences
from precis.text.symbols import UNK_ID

FEATURIZER = support.build_featurizer("SpanPointer")
SENTENCES = st.lists(st.sampled_from(["the", "cat", "dog", "zoë", "quill"]), min_size=1, max_size=3)


def build_example(article, summary=""):
    return Example("", article, summary, "", {})


def test_output_vocabulary_is_extended_with_article_words_only():
    example = build_example("zoë runs .\nthe quill", "quill runs\nof bird")
    target, output_words = FEATURIZER.encode_target(example), FEATURIZER.list_output_words(example)
    assert convert_ids_to_text(target, output_words) == "quill runs\nof <UNK>"
    assert UNK_ID not in FEATURIZER.encode_source(example)[:, OUTPUT_CHANNEL]


def test_count_features_have_known_values():
    source = FEATURIZER.encode_source(build_example("the cat runs .\nof the cat ."))
    assert source.shape == (9, CHANNEL_COUNT)
    assert source[:, PASSAGE_CHANNEL:].T.tolist() == [
        [0, 0, 0, 0, 1, 1, 1, 1, 1],  # passage index
        [0, 1, 2, 3, 0, 1, 2, 3, 4],  # position in the sentence
        [1, 1, 0, 1, 0, 1, 1, 1, 0],  # other occurrences of the word
        [0, 0, 0, 0, 0, 1, 1, 1, 0],  # earlier occurrences of the word
        [0, 0, 0, 0, 1, 0, 0, 0, 1],  # passage index of the word's first occurrence
        [0, 1, 0, 0, 0, 0, 1, 0, 0],  # other occurrences of the bigram
        [0, 0, 0, 0, 0, 0, 1, 0, 0],  # earlier occurrences of the bigram
        [2] * 9,  # sentence count
    ]


@given(st.lists(SENTENCES, min_size=1, max_size=40), SENTENCES)
def test_source_ignores_the_summary_and_every_prefix_is_within_the_passage_limit(
    sentences, summary
):
    featurizer = replace(FEATURIZER, lengths=support.LENGTHS.replace(max_input=999))
    article = join_sentences(sentences)
    source, _ = featurizer.encode_pair(build_example(article, join_sentences([summary])))
    assert (source == featurizer.encode_source(build_example(article))).all()
    passage_indices = source[:, PASSAGE_CHANNEL].tolist()
    for length, passage_index in enumerate(passage_indices, 1):
        assert passage_index < length // TOKENS_PER_PASSAGE + EXTRA_PASSAGES
    assert sorted(passage_indices) == passage_indices

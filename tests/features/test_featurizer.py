"""Conversion between examples and token ids."""

from dataclasses import replace

import pytest
import support
from hypothesis import given
from hypothesis import strategies as st

from precis.features.featurizer import TAG_VOCABULARY, Featurizer, convert_ids_to_text
from precis.features.vocabulary import Vocabulary
from precis.text.entities import restore
from precis.text.examples import Example, join_sentences, read_examples, write_examples
from precis.text.prepare import prepare
from precis.text.symbols import EOD_ID

EXAMPLE = Example(
    "007",
    "the cat of the zebra runs far far .\nthe dog",
    "cat runs .\nzebra swims",
    "DT NN IN DT NN VBZ RB RB .\nDT NN",
    {"@entity0": "Zoë"},
)
ARTICLES = st.lists(st.lists(st.sampled_from(support.WORDS), min_size=1), min_size=1)


def format_ids(ids, vocabulary=support.VOCABULARY):
    return " ".join(vocabulary.words[token_id] for token_id in ids)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("AttnSeq2Seq", "the cat of the <UNK> runs far far <EOS> the dog <EOS> <EOD>"),
        ("HierEnc", "the cat of the <UNK> runs <EOS> the dog <EOS> <EOD>"),
        ("HierEnc-SW", "cat <UNK> runs far far <EOS> dog <EOS> <EOD>"),
    ],
)
def test_source_is_truncated_and_filtered_for_each_model(name, expected):
    assert format_ids(support.build_featurizer(name).encode_source(EXAMPLE)[:, 0]) == expected


def test_tag_channel_is_aligned_with_the_word_channel():
    tag_ids = support.build_featurizer("HierEnc+POS").encode_source(EXAMPLE)[:, 1]
    assert format_ids(tag_ids, TAG_VOCABULARY) == "DT NN IN DT NN VBZ <EOS> DT NN <EOS> <EOD>"


def test_target_maps_words_outside_the_output_vocabulary_to_unk():
    featurizer = replace(support.build_featurizer("HierEnc"), output_size=13)
    target, output_words = featurizer.encode_target(EXAMPLE), featurizer.list_output_words(EXAMPLE)
    assert format_ids(target) == "cat runs <EOS> <UNK> <UNK> <EOS> <EOD>"
    assert convert_ids_to_text(target, output_words) == "cat runs\n<UNK> <UNK>"


def test_symbols_and_an_unseen_name_round_trip_through_target_ids():
    text = prepare("We hear Zoë Quill won £4m for a café.", "Quill won £4m café", anonymize=True)
    vocabulary = Vocabulary.from_tokens(text.article, 50)
    featurizer = Featurizer(vocabulary, 50, support.LENGTHS, support.MODEL_CONFIGS["HierEnc"])
    target = featurizer.encode_target(EXAMPLE._replace(summary=join_sentences(text.summary)))
    summary = convert_ids_to_text(target, vocabulary.words)
    assert restore(summary, text.entities) == "Zoë Quill won £ 4m café"


def test_truncated_target_has_no_end_token():
    example = EXAMPLE._replace(summary=" ".join(["cat"] * 20))
    assert format_ids(support.build_featurizer().encode_target(example)) == " ".join(["cat"] * 8)


@given(ARTICLES, st.sampled_from(list(support.MODEL_CONFIGS)))
def test_source_is_within_its_length_limit_and_ends_with_eod(sentences, name):
    tags = join_sentences(["NN"] * len(sentence) for sentence in sentences[:4])
    featurizer = support.build_featurizer(name)
    source = featurizer.encode_source(Example("", join_sentences(sentences), "", tags, {}))
    assert len(source) <= (4 * 7 + 1 if featurizer.model_config.is_hierarchical else 30)
    assert (source[-1, :2] == EOD_ID).all()


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("AttnSeq2Seq", "max_input"),
        ("HierEnc", "max_sentences"),
        ("HierEnc", "max_sentence_length"),
    ],
)
def test_missing_length_limit_raises(name, key):
    with pytest.raises(ValueError, match=f"text.{key} is missing"):
        replace(support.build_featurizer(name), lengths=support.LENGTHS.replace(**{key: None}))


def test_example_round_trips_through_parquet(tmp_path):
    write_examples(tmp_path / "examples.parquet", [EXAMPLE])
    assert list(read_examples(tmp_path / "examples.parquet")) == [EXAMPLE]

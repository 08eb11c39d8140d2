"""Subword tokenization of articles and summaries."""

import pytest
from pretrained_support import tokenizers, transformers

from precis.pretrained.tokenization import SubwordTokenizer


def build_tokenizer(model, pre_tokenizer, decoder, prefix=""):
    backend = tokenizers.Tokenizer(model)
    backend.pre_tokenizer, backend.decoder = pre_tokenizer, decoder
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="</s>")
    # Some models score more tokens than their tokenizer has.
    return SubwordTokenizer(tokenizer, prefix, max_length=9, vocabulary_size=len(tokenizer) + 2)


def build_byte_level_tokenizer(pieces, prefix=""):
    model = tokenizers.models.BPE({piece: index for index, piece in enumerate(pieces)}, [])
    pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    return build_tokenizer(model, pre_tokenizer, tokenizers.decoders.ByteLevel(), prefix)


def build_sentencepiece_tokenizer(pieces):
    model = tokenizers.models.Unigram([(piece, -1.0) for piece in pieces])
    return build_tokenizer(
        model, tokenizers.pre_tokenizers.Metaspace(), tokenizers.decoders.Metaspace()
    )


def build_wordpiece_tokenizer(pieces):
    model = tokenizers.models.WordPiece({piece: index for index, piece in enumerate(pieces)})
    return build_tokenizer(
        model, tokenizers.pre_tokenizers.Whitespace(), tokenizers.decoders.WordPiece()
    )


@pytest.mark.parametrize(
    ("build", "word_starts", "other_pieces"),
    [
        (build_byte_level_tokenizer, ["Ġstorm", "Ġ("], ["a", "ing", ".", "Ġ"]),
        (build_sentencepiece_tokenizer, ["▁a", "▁storm", "東"], ["ing", ".", "▁"]),
        (build_wordpiece_tokenizer, ["a", "storm"], ["##ing", "##a"]),
    ],
)
def test_word_starts_are_found_under_each_convention(build, word_starts, other_pieces):
    mask = build([*word_starts, *other_pieces]).is_word_start
    assert mask.tolist() == [True] * len(word_starts) + [False] * (len(other_pieces) + 3)


def test_article_is_prefixed_and_its_special_tokens_are_text():
    pieces = list("Aa:</s>")
    token_ids = build_byte_level_tokenizer(pieces, prefix="a:").encode_article("A</s>")
    assert [pieces[token_id] for token_id in token_ids] == list("a:A</s>")


@pytest.mark.parametrize("article", ["A\na A\n", "A \r\n  a\r\n\r\nA", "\tA\u2028a A"])
def test_line_breaks_are_read_as_spaces(article):
    tokenizer = build_byte_level_tokenizer(["A", "a", "Ġ", "Ċ", "č", "ĉ"])
    assert tokenizer.encode_article(article).tolist() == [0, 2, 1, 2, 0]


def test_summary_has_line_breaks_and_no_special_tokens():
    tokenizer = build_sentencepiece_tokenizer(["▁a", ".", "<n>", "b"])
    assert tokenizer.decode_summary([0, 1, 2, 3, 1, 4]) == "a.\nb."

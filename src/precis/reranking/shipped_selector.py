"""The shipped model's selector on ONNX Runtime, which starts in a fraction of Keras's time."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np

from precis.config.model import POINTER_DECODER, LengthConfig, ModelConfig
from precis.config.names import EncoderName
from precis.features.copy_featurizer import CopyFeaturizer
from precis.features.token_probabilities import TokenProbabilities
from precis.features.vocabulary import Vocabulary
from precis.text.examples import Example, join_sentences, parse_sentences

SHIPPED_MODEL_DIRECTORY = Path(__file__).parent.with_name("shipped")
SELECTOR_FILE = "selector.onnx"
# A longer article is read in segments, each after the article's opening. Its count features then
# stay near the range that training saw, and no segment's first sentence looks like a lead.
SEGMENT_LENGTH, OPENING_LENGTH = 4000, 400  # in tokens


class ShippedSelector:
    """Predicts which of an article's tokens its reference summary contains. It is thread-safe."""

    def __init__(self) -> None:
        import onnxruntime  # Only here, because most users of `reranking` need no model.

        vocabulary = Vocabulary.load(SHIPPED_MODEL_DIRECTORY / "vocabulary.json")
        # The selector reads any length, and does not depend on the decoder's settings.
        lengths = LengthConfig(max_input=2**31, max_output=2)
        config = ModelConfig(dataset="plain", encoder=EncoderName.WORDS, decoder=POINTER_DECODER)
        self._featurizer = CopyFeaturizer(vocabulary, len(vocabulary), lengths, config)
        options = onnxruntime.SessionOptions()
        # With more threads, `ScatterND` loses updates of the same row.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            SHIPPED_MODEL_DIRECTORY / SELECTOR_FILE, options, providers=["CPUExecutionProvider"]
        )

    def predict(self, article: str) -> TokenProbabilities:
        """Run the selector on `article`, which has the form of `Example.article`."""
        if article.count(" ") < SEGMENT_LENGTH:
            return self._predict_segment(article)
        sentences = parse_sentences(article)
        opening = next(_split_into_segments(sentences, OPENING_LENGTH))
        opening_tokens = self._featurizer.list_source_tokens(Example("", opening, "", "", {}))
        opening_length = len(opening_tokens) - 1  # without EOD
        first_segment, *other_segments = _split_into_segments(sentences, SEGMENT_LENGTH)
        tokens, values = self._predict_segment(first_segment)
        tokens, value_blocks = list(tokens), [values]
        for segment in other_segments:
            segment_tokens, values = self._predict_segment(f"{opening}\n{segment}")
            tokens += segment_tokens[opening_length:]
            value_blocks.append(values[opening_length:])
        return TokenProbabilities(tokens, np.concatenate(value_blocks))

    def _predict_segment(self, text: str) -> TokenProbabilities:
        example = Example("", text, "", "", {})
        source = self._featurizer.encode_source(example).astype(np.int32)
        ((probabilities,),) = self._session.run(None, {"source": source[None]})
        return TokenProbabilities(self._featurizer.list_source_tokens(example), probabilities)


@cache
def load_shipped_selector() -> ShippedSelector:
    """Return the process's one `ShippedSelector`."""
    return ShippedSelector()


def _split_into_segments(sentences: list[list[str]], length: int) -> Iterator[str]:
    """Join the sentences that start within each interval of `length` tokens."""
    starts = accumulate(map(len, sentences), initial=0)
    for _, pairs in groupby(zip(sentences, starts, strict=False), lambda pair: pair[1] // length):
        yield join_sentences(sentence for sentence, _ in pairs)

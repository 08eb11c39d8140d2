"""Resumable decoding of a split."""

import pandas as pd
import support
from model_support import build_toy_model

from precis.config.decoding_run import DecodingPass, DecodingRunConfig
from precis.config.generation import GenerationConfig
from precis.core import paths
from precis.inference.nbest import decode_splits
from precis.inference.predictor import Predictor


def test_interrupted_decoding_resumes_after_its_last_complete_batch(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("precis.inference.incremental_decoder.MAX_BATCH_SIZE", 2)

    def read_inputs(split, limit):
        examples = support.generate_examples({"test": 6, paths.SHOWCASE_SPLIT: 2}[split])
        return {example.id: example for example in examples[:limit]}

    decoding_pass = DecodingPass(generation=GenerationConfig(beam_size=3), article_count=4)
    config = DecodingRunConfig(split="test", passes=[decoding_pass], examples_hash="")
    predictor = Predictor(build_toy_model())
    expected_nbest, expected_timings = decode_splits(predictor, read_inputs, config, tmp_path)
    assert expected_nbest.groupby("split").size().to_dict() == {"test": 4 * 3, "showcase": 2 * 3}

    journal_path = tmp_path / "test-0.jsonl"
    journal_path.write_bytes(journal_path.read_bytes()[:-10])
    nbest, timings = decode_splits(predictor, read_inputs, config, tmp_path)
    assert "Resuming K=3 after 2 articles" in capsys.readouterr().err
    pd.testing.assert_frame_equal(nbest, expected_nbest)
    assert timings["articles"].tolist() == [2, 2, 2]
    assert timings.loc[0].equals(expected_timings.loc[0])  # It was read from the journal.

"""Training and decoding at the layer and vocabulary sizes of the thesis's Table 4.2."""

import numpy as np
import pytest
import support

from precis.config.generation import GenerationConfig
from precis.config.training_run import resolve_training_run
from precis.decoding.generation import generate_in_batches
from precis.features.vocabulary import Vocabulary
from precis.inference.incremental_decoder import ModelEncoder
from precis.models.registry import build_featurizer, initialize_model
from precis.text.examples import Example
from precis.text.symbols import SPECIAL_TOKENS
from precis.training.batches import EncodedDataset
from precis.training.trainer import train_model

DBS_L = GenerationConfig(
    beam_size=20, group_count=20, diversity_penalty=1.0, beta=2.0, ban_unk=False
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected_source_length"), [("AttnSeq2Seq", 800), ("HierEnc+POS", 35 * 50 + 1)]
)
def test_thesis_size_model_trains_and_decodes(name, expected_source_length, tmp_path):
    config = support.build_study_config(preset="thesis")
    run = resolve_training_run(config, config.models[name]).with_epoch_count(2)
    words = [f"w{index}" for index in range(config.vocabulary.input - len(SPECIAL_TOKENS))]
    vocabulary = Vocabulary([*SPECIAL_TOKENS, *words])
    featurizer = build_featurizer(vocabulary, run.output_vocabulary_size, run.lengths, run.model)
    rng = np.random.default_rng(0)
    lines = [" ".join(words[index] for index in rng.integers(90_000, size=60)) for _ in range(40)]
    tags = "\n".join([" ".join(["NN"] * 60)] * 40)
    example = Example("0", "\n".join(lines), "\n".join(lines[:3]), tags, {})
    dataset = EncodedDataset.from_examples([example], featurizer)
    assert len(dataset.sources[0]) == expected_source_length
    assert len(dataset.targets[0]) == 100

    embeddings = rng.uniform(-0.5, 0.5, (len(vocabulary), run.network.word_dim))
    model = initialize_model(run.network, featurizer, embeddings, seed=0)
    first, second = train_model(model, dataset, dataset, run.training, 0, tmp_path)
    assert second.validation_loss < first.validation_loss
    (batch,) = generate_in_batches(ModelEncoder(model), dataset.sources, DBS_L, max_length=5)
    assert len(batch.hypotheses[0]) == 20

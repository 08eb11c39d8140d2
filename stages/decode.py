"""Run one search at every beam size. It resumes from its last finished batch."""

from functools import partial
from pathlib import Path

from precis.config.decoding_run import DecodingRunConfig
from precis.config.model import PretrainedModelConfig
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.locking import lock_directory
from precis.core.pipeline import compute_code_hash
from precis.core.storage import compute_hash, write_table
from precis.inference.nbest import (
    DecodingTables,
    build_decoding_tables,
    decode_splits,
    read_raw_articles,
)
from precis.pretrained.generator import PretrainedGenerator
from precis.text.examples import Example, read_examples_by_id


def run(config: StudyConfig, name: str) -> None:
    """Write the n-best lists and the timings of `searches.<name>`."""
    search = config.searches[name]
    if search.pooled_methods:  # `rerank` pools the other searches' lists.
        _write_tables(name, build_decoding_tables())
        return
    run_config = DecodingRunConfig.load(paths.get_decoding_config_path(name))
    input_paths = [paths.BACKEND_CONFIG, *paths.get_model_files(search.model)]
    input_hash = compute_hash(input_paths, run_config, compute_code_hash("decode"))
    checkpoint_directory = paths.get_checkpoint_directory(f"decode-{name}", input_hash)
    decode = _decode_pretrained if search.model in config.pretrained_models else _decode_trained
    with lock_directory(checkpoint_directory):
        _write_tables(name, decode(config, search.model, run_config, checkpoint_directory))


def _decode_trained(
    config: StudyConfig, model: str, run_config: DecodingRunConfig, checkpoint_directory: Path
) -> DecodingTables:
    # These modules import Keras, which a pre-trained model does not need.
    from precis.inference.predictor import Predictor
    from precis.models.serialization import load_model

    def read_inputs(split: str, limit: int | None) -> dict[str, Example]:
        dataset = config.models[model].dataset
        return read_examples_by_id(paths.get_examples_path(dataset, split), limit)

    predictor = Predictor(load_model(paths.get_model_directory(model)))
    return decode_splits(predictor, read_inputs, run_config, checkpoint_directory)


def _decode_pretrained(
    config: StudyConfig, model: str, run_config: DecodingRunConfig, checkpoint_directory: Path
) -> DecodingTables:
    record = PretrainedModelConfig.load(paths.get_model_files(model).metadata)
    location = paths.resolve_model_location(record.pretrained)
    generator = PretrainedGenerator.load(location, record.revision)
    read_inputs = partial(read_raw_articles, config.get_task(model))
    nbest, timings = decode_splits(generator, read_inputs, run_config, checkpoint_directory)
    return DecodingTables(nbest, timings.assign(checkpoint_beam=generator.beam_size))


def _write_tables(search: str, tables: DecodingTables) -> None:
    write_table(paths.get_nbest_path(search), tables.nbest)
    write_table(paths.get_timings_path(search), tables.timings)

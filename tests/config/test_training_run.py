"""A model's resolved config holds exactly the parameters that determine its weights."""

import pytest
import support

from precis.config.training_run import TrainingRunConfig, resolve_training_run

HIERARCHICAL_MODELS = {"HierEnc", "HierEnc+POS", "HierEnc-SW"}
THESIS_MODELS = {"AttnSeq2Seq", *HIERARCHICAL_MODELS}
NEWS_POINTERS = {"SpanPointer", "SpanPointer-anon"}
HEADLINE_POINTERS = {"SpanPointer-headlines"}
LSTM_MODELS = set(support.LSTM_CONFIGS)


def resolve_runs(changes=None):
    config = support.build_study_config(changes)
    return {name: resolve_training_run(config, model) for name, model in config.models.items()}


@pytest.mark.parametrize(
    ("key", "value", "expected_models"),
    [
        ("seed", 2, THESIS_MODELS | NEWS_POINTERS | HEADLINE_POINTERS | LSTM_MODELS),
        ("devices", "gpus", set()),
        ("decode.beta", 2.0, set()),
        ("text.max_input", 99, {"AttnSeq2Seq"}),
        ("text.max_sentences", 9, HIERARCHICAL_MODELS),
        ("text.max_sentence_length", 9, HIERARCHICAL_MODELS),
        ("text.max_output", 9, THESIS_MODELS),
        ("vocabulary.output", 99, THESIS_MODELS),
        ("network.word_dim", 9, THESIS_MODELS | NEWS_POINTERS),
        ("network.pos_dim", 9, {"HierEnc+POS"}),
        ("network.hidden", 10, THESIS_MODELS),
        ("network.attention", 9, THESIS_MODELS),
        ("network.cnn_kernels", [2, 3, 4], HIERARCHICAL_MODELS),
        ("network.cnn_maps", [9, 9, 9], HIERARCHICAL_MODELS),
        ("train.learning_rate", 0.5, THESIS_MODELS),
        ("pointer.focus", 9, NEWS_POINTERS),
        ("pointer.learning_rate", 0.5, NEWS_POINTERS | HEADLINE_POINTERS),
        ("pointer.ablation_articles", 9, set()),
        ("headlines.hidden", 10, LSTM_MODELS | HEADLINE_POINTERS),
        ("headlines.learning_rate", 0.5, LSTM_MODELS),
        ("headlines.epochs", 9, LSTM_MODELS),
        ("headlines.pointer_epochs", 9, HEADLINE_POINTERS),
        ("headlines.overfit_epochs", 9, set()),
    ],
)
def test_parameter_changes_only_the_models_that_use_it(key, value, expected_models):
    original_runs, changed_runs = resolve_runs(), resolve_runs({key: value})
    changed_models = {name for name, run in changed_runs.items() if run != original_runs[name]}
    assert changed_models == expected_models


def test_word_encoder_with_tags_keeps_the_sentence_limit():
    lengths = resolve_runs({"models.AttnSeq2Seq.pos": True})["AttnSeq2Seq"].lengths
    assert (lengths.max_sentences, lengths.max_sentence_length) == (12, None)


def test_attention_size_is_dropped_for_a_score_without_a_hidden_layer():
    run = resolve_runs({"models.AttnSeq2Seq.attention": "bilinear"})["AttnSeq2Seq"]
    assert run.network.attention is None


def test_resolved_config_round_trips_through_json(tmp_path):
    for run in resolve_runs().values():
        run.save(tmp_path / "run.json")
        assert TrainingRunConfig.load(tmp_path / "run.json") == run


def test_with_epoch_count_disables_early_stopping():
    training = resolve_runs()["HierEnc"].with_epoch_count(5, decay=0.0).training
    assert (training.max_epochs, training.patience, training.decay) == (5, None, 0.0)


def test_with_vocabulary_size_sets_both_sides_and_disables_the_sampled_softmax():
    run = resolve_runs()["HierEnc"].with_vocabulary_size(50)
    assert (run.input_vocabulary_size, run.output_vocabulary_size) == (50, 50)
    assert run.training.sampled_classes is None

"""Model outputs other than n-best lists, stored so that re-ranking and reports need no model."""

from precis.core import paths
from precis.core.storage import write_json
from precis.features.token_probabilities import write_token_probabilities
from precis.inference.predictor import Predictor
from precis.models.serialization import load_model
from precis.text.examples import read_examples


def write_probes(model_name: str, split: str, article_count: int | None) -> None:
    """Probe a trained model on the first `article_count` examples of `split`, and on the showcase.

    For each, this writes the attention on the first example and, if the model has a selector, the
    token probabilities of all examples.
    """
    predictor = Predictor(load_model(paths.get_model_directory(model_name)))
    dataset = predictor.featurizer.model_config.dataset
    for name, limit in {split: article_count, paths.SHOWCASE_SPLIT: None}.items():
        examples = list(read_examples(paths.get_examples_path(dataset, name), limit))
        if by_index := predictor.predict_token_probabilities(examples):
            by_id = {example.id: by_index[index] for index, example in enumerate(examples)}
            write_token_probabilities(paths.get_token_probabilities_path(model_name, name), by_id)
        write_json(
            paths.get_attention_path(model_name, name), predictor.inspect_attention(examples[0])
        )

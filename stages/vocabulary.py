"""Build one dataset's vocabulary from its training split."""

from precis.config.study import StudyConfig
from precis.core import paths
from precis.features.vocabulary import Vocabulary
from precis.text.examples import read_examples


def run(config: StudyConfig, dataset: str) -> None:
    """Write the `vocabulary.input` most frequent words of `dataset`."""
    examples = read_examples(paths.get_examples_path(dataset, "train"))
    vocabulary = Vocabulary.from_examples(examples, config.vocabulary.input)
    vocabulary.save(paths.get_vocabulary_path(dataset))

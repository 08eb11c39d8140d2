"""A Transformers classifier for natural language inference (NLI)."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tqdm import trange

from precis.core.errors import PrecisError
from precis.pretrained.checkpoint import load_checkpoint

BATCH_SIZE = 8
MAX_PAIR_TOKENS = 512


class EntailmentPair(NamedTuple):
    """One input of the classifier: an excerpt of an article, and a sentence of its summary."""

    premise: str
    hypothesis: str


class EntailmentModel:
    """Loads an NLI checkpoint from the Hugging Face hub or from a directory.

    Attributes:
        name: The hub name or the directory.
        revision: The hub's commit hash, or the hash of the directory's files.

    Raises:
        PrecisError: The extra `pretrained` is missing, or the checkpoint is not an NLI classifier.
    """

    def __init__(self, name_or_directory: str | Path, revision: str | None = None) -> None:
        self.name = str(name_or_directory)
        self._model, self._tokenizer, self.revision = load_checkpoint(
            name_or_directory, revision, auto_class="AutoModelForSequenceClassification"
        )
        # Checkpoints differ in the order and the case of their labels.
        ids_by_label = {label.lower(): id_ for id_, label in self._model.config.id2label.items()}
        if "entailment" not in ids_by_label or len(ids_by_label) < 2:
            raise PrecisError(
                f"model={self.name} has labels={list(ids_by_label)}, expected an NLI classifier "
                "with the label 'entailment' and at least one other"
            )
        self._entailment_id = ids_by_label["entailment"]

    def predict_entailment(self, pairs: Sequence[EntailmentPair]) -> dict[EntailmentPair, float]:
        """Return the probability that each pair's premise entails its hypothesis."""
        # Sorting by length minimizes padding.
        sorted_pairs = sorted(pairs, key=lambda pair: len(pair.premise) + len(pair.hypothesis))
        probabilities = []
        for start in trange(0, len(pairs), BATCH_SIZE, unit="batch", delay=30, disable=None):
            probabilities += self._predict_batch(sorted_pairs[start : start + BATCH_SIZE])
        return dict(zip(sorted_pairs, probabilities, strict=True))

    def _predict_batch(self, pairs: Sequence[EntailmentPair]) -> list[float]:
        import torch  # Optional, and `load_checkpoint` has checked for it.

        inputs = self._tokenizer(
            [pair.premise for pair in pairs],
            [pair.hypothesis for pair in pairs],
            padding=True,
            truncation="longest_first",
            max_length=min(self._tokenizer.model_max_length, MAX_PAIR_TOKENS),
            return_tensors="pt",
        )
        with torch.inference_mode():
            logits = self._model(**inputs.to(self._model.device)).logits
        return logits.softmax(-1)[:, self._entailment_id].tolist()

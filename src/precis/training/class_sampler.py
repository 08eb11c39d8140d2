"""Class samples for the sampled softmax (thesis §3.1.2), as a function of the seed and the step."""

import numpy as np


class ClassSampler:
    """Draws `sample_size` distinct classes, with probabilities that follow Zipf's law in the id.

    A `sample_size` of None, or of `class_count` or more, selects the full softmax.

    Attributes:
        inclusion_probabilities: [classes]. The probability that a sample contains each class.
    """

    def __init__(self, class_count: int, sample_size: int | None) -> None:
        self.sample_size = size = min(sample_size or class_count, class_count)
        weights = 1 / np.arange(1, class_count + 1)
        # The most frequent classes are always included. The others share the remaining draws.
        scales = (size - np.arange(size)) / np.cumsum(weights[::-1])[::-1][:size]
        certain_count = int(np.argmax(scales * weights[:size] <= 1 + 1e-9))
        self.inclusion_probabilities = np.minimum(1, scales[certain_count] * weights)
        self._boundaries = np.cumsum(self.inclusion_probabilities)[:-1]

    def draw(self, seed: int, step: int) -> tuple[np.ndarray, ...]:
        """Draw by systematic sampling.

        Returns:
            The class ids and their log inclusion probabilities, both [sample_size], or an empty
            tuple for the full softmax.
        """
        if self.sample_size == len(self.inclusion_probabilities):
            return ()
        points = np.random.default_rng([seed, step, 1]).random() + np.arange(self.sample_size)
        classes = np.searchsorted(self._boundaries, points).astype(np.int32)
        return classes, np.log(self.inclusion_probabilities[classes]).astype(np.float32)

"""A decoder with pseudo-random log-probabilities, for testing the search without a model."""

from functools import cache

import numpy as np
from hypothesis import strategies as st

from precis.decoding.generation import SpecialTokenIds
from precis.decoding.search import run_beam_search
from precis.decoding.token_scores import TopTokens

VOCABULARY_SIZE = 9
# Every id differs from Precis's, so a hard-coded id in `precis.decoding` fails the tests.
SPECIAL_IDS = SpecialTokenIds(start=5, end=1, sentence_end=0, padding=3, unknown=2)
END_ID = SPECIAL_IDS.end
SEEDS = st.integers(0, 10_000)


@cache
def generate_log_probs(seed, prefix):
    """Return the next-token log-probabilities of the article `seed` after the tuple `prefix`."""
    logits = np.random.default_rng([seed, len(prefix), *prefix]).normal(0, 1.5, VOCABULARY_SIZE)
    return (logits - np.logaddexp.reduce(logits)).astype(np.float32)


class ScriptedDecoder:
    """An `IncrementalDecoder` whose articles are the first arguments of `get_log_probs`.

    The log-probabilities depend on the entire prefix, so an incorrect parent index changes them.
    """

    def __init__(self, articles, get_log_probs=generate_log_probs, candidate_count=None):
        self.candidate_count = candidate_count
        self.articles, self.get_log_probs, self.prefixes = list(articles), get_log_probs, None

    def step(self, parents, tokens, is_live):
        if self.prefixes is None:
            assert (tokens == SPECIAL_IDS.start).all()
            self.prefixes = [[()] * tokens.shape[1] for _ in self.articles]
        else:
            self.prefixes = [
                [(*beam[parent], int(token)) for parent, token in zip(*extensions, strict=True)]
                for beam, *extensions in zip(self.prefixes, parents, tokens, strict=True)
            ]
        log_probs = np.array(
            [
                [self.get_log_probs(article, prefix) for prefix in beam]
                for article, beam in zip(self.articles, self.prefixes, strict=True)
            ]
        )
        if self.candidate_count is None:
            return log_probs
        token_ids = np.argsort(-log_probs, kind="stable")[..., : self.candidate_count]
        return TopTokens(
            np.take_along_axis(log_probs, token_ids, -1), token_ids, log_probs.shape[-1]
        )

    def select_articles(self, indices):
        self.articles = [self.articles[index] for index in indices]
        self.prefixes = [self.prefixes[index] for index in indices]


class ScriptedEncoder:
    """A `BatchEncoder` with batches of two. An article is the first value of its source."""

    special_ids, thread_count = SPECIAL_IDS, 2

    def get_compiled_shape(self, sources):
        return ()

    def get_batch_size(self, beam_size, article_count):
        return 2

    def encode_batch(self, sources, batch_size, candidate_count):
        return ScriptedDecoder([int(source[0]) for source in sources])


def search_articles(articles, max_length=6, get_log_probs=generate_log_probs, **options):
    """Run the beam search on a batch, and return each article's hypotheses."""
    return run_beam_search(
        ScriptedDecoder(articles, get_log_probs),
        len(articles),
        start_id=SPECIAL_IDS.start,
        end_ids=[END_ID],
        max_length=max_length,
        **options,
    )


def search_article(seed, **options):
    """Run the beam search on one article, and return its hypotheses."""
    return search_articles([seed], **options)[0]


def list_tokens(hypotheses):
    """Return the token ids of each hypothesis."""
    return [hypothesis.tokens for hypothesis in hypotheses]

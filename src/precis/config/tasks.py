"""The two tasks, and every fixed difference between them.

Code reads the field that it needs from a `TaskConfig` and never tests which task it is running.
`hyperparameters` resolves the differences that `params.yaml` sets.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from precis.config.names import RerankerName
from precis.core import paths

TaskName = Literal["news", "headlines"]

LEAD_BASELINE = "Lead-3"
FIRST_WORDS_BASELINE = "First-words"


@dataclass(frozen=True)
class TaskConfig:
    """The definition of a task.

    Attributes:
        name: Its value of `datasets.<name>.corpus`.
        corpus_directory: Where its ingested splits are stored.
        showcase_path: Its documents of the showcase split.
        baseline: The model name of its extractive baseline.
        reads_first_sentence_only: Whether a model's input is the first sentence of the article.
        has_multi_sentence_summaries: Whether references have sentence breaks to restore.
        preferred_summary_columns: Columns that take precedence over the usual summary columns.
            A line break in one of them is whitespace, not a sentence break.
        synthetic_summary_field: The field of a synthetic story that serves as its reference.
        sentence_terminator: Appended to a detokenized sentence that lacks final punctuation.
        pointer_method: The default decoding method of `Summarizer` for a span pointer.
        pointer_reranker: The default re-ranker of `Summarizer` for a span pointer.
        min_length: `Summarizer`'s minimum length in tokens, for the method `blocked`.
        length_penalty: `Summarizer`'s length exponent, for the method `blocked`.
        block_ngrams: `Summarizer`'s blocked n-gram size, for the method `blocked`.
    """

    name: TaskName
    corpus_directory: Path
    showcase_path: Path
    baseline: str
    reads_first_sentence_only: bool
    has_multi_sentence_summaries: bool
    preferred_summary_columns: tuple[str, ...]
    synthetic_summary_field: Literal["highlights", "headline"]
    sentence_terminator: str
    pointer_method: str
    pointer_reranker: str
    min_length: int
    length_penalty: float
    block_ngrams: int


NEWS = TaskConfig(
    name="news",
    corpus_directory=paths.NEWS_CORPUS,
    showcase_path=Path("notebooks/showcase.jsonl"),
    baseline=LEAD_BASELINE,
    reads_first_sentence_only=False,
    has_multi_sentence_summaries=True,
    preferred_summary_columns=(),
    synthetic_summary_field="highlights",
    sentence_terminator=".",
    pointer_method="sample",
    pointer_reranker=RerankerName.FAITHFUL,
    min_length=45,
    length_penalty=0.7,  # Tuned on validation articles; 1.0 gives over-long summaries.
    block_ngrams=3,
)
HEADLINES = TaskConfig(
    name="headlines",
    corpus_directory=paths.HEADLINE_CORPUS,
    showcase_path=Path("notebooks/showcase-headlines.jsonl"),
    baseline=FIRST_WORDS_BASELINE,
    reads_first_sentence_only=True,
    has_multi_sentence_summaries=False,
    preferred_summary_columns=("headline", "title"),
    synthetic_summary_field="headline",
    sentence_terminator="",
    pointer_method="blocked",
    pointer_reranker=RerankerName.NONE,
    min_length=0,
    length_penalty=1.0,
    block_ngrams=2,
)
TASKS = {task.name: task for task in (NEWS, HEADLINES)}

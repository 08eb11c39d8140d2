"""The options that every reader receives."""

from dataclasses import dataclass

from precis.config.tasks import NEWS, TaskConfig
from precis.corpus.io import DEFAULT_ENCODING


@dataclass(frozen=True)
class ReadOptions:
    """How to read the files of a corpus.

    Attributes:
        encoding: The encoding of text files.
        article_column: A table's article column. None selects it by its conventional names.
        summary_column: A table's summary column. None selects it by its conventional names.
        id_column: A table's id column. None selects `id`, if there is one.
        requires_summary: Whether a table without a summary column is an error.
        requires_all_splits: Whether a lone file is split by hash even if its name is a split's.
        task: The task that the documents are read for, which may prefer some summary columns.
    """

    encoding: str = DEFAULT_ENCODING
    article_column: str | None = None
    summary_column: str | None = None
    id_column: str | None = None
    requires_summary: bool = True
    requires_all_splits: bool = True
    task: TaskConfig = NEWS

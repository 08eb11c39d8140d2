"""Select the columns of a table that contain each document's id, article, summary and split."""

import re
from collections.abc import Collection, Sequence

from precis.core.errors import PrecisError
from precis.corpus.document import TableColumns
from precis.corpus.readers.options import ReadOptions
from precis.corpus.tables import find_column, match_column

# Conventional column names, in order of precedence.
ARTICLE_COLUMNS = ("article", "text", "document")
SUMMARY_COLUMNS = ("highlights", "summary", "headline", "abstract", "tgt", "title")

_HEADLINE_COLUMNS = ("headline", "title")
_NAME_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])")  # also splits camelCase
_SUMMARY_LIKE_WORD = re.compile(
    r".*(summar|abstract|highlight|synops|zusammenfassung).*|abridge.*|r[eé]sum[eéo]n?|pr[eé]cis"
    r"|(summ?|abs|abstr|tl|tldr|tgt|target|ref|reference|gold|output|gist|digest|recap|brief|short"
    r"|overview|desc|description|lead|lede|teaser|blurb|standfirst|excerpt|bullet|point|takeaway)s?"
)
_METADATA_WORD = re.compile(
    r"(id|no|num|number|n|len|length|count|score|url|link|date|lang|language|author|has|is)s?"
)


def list_expected_columns(options: ReadOptions) -> list[str]:
    """Return the names that identify a corpus table's header."""
    explicit_names = filter(
        None, (options.article_column, options.summary_column, options.id_column)
    )
    return ["id", "src", *ARTICLE_COLUMNS, *SUMMARY_COLUMNS, *explicit_names]


def has_preferred_columns(names: Collection[str], options: ReadOptions) -> bool:
    """Return whether `names` has every column that `select_columns` needs, without a fallback."""
    summary_names = options.task.preferred_summary_columns or [
        name for name in SUMMARY_COLUMNS if name not in _HEADLINE_COLUMNS
    ]
    alternatives = [
        [options.article_column] if options.article_column else _list_article_names(names),
        [options.summary_column] if options.summary_column else summary_names,
        *([[options.id_column]] if options.id_column else []),
    ]
    return all(match_column(names, candidates) for candidates in alternatives)


def select_columns(names: Collection[str], options: ReadOptions, location: str) -> TableColumns:
    """Return the columns among `names` that `options` specifies, or that have conventional names.

    Raises:
        PrecisError: A required column of the table at `location` is missing or ambiguous.
    """
    explicit_names = filter(None, (options.article_column, options.summary_column))
    explicit_columns = {match_column(names, [name]) for name in explicit_names}
    available_columns = [column for column in names if column not in explicit_columns]

    def select_column(
        field: str, explicit_name: str | None, default_names: Sequence[str], is_required: bool
    ) -> str | None:
        if explicit_name:
            return find_column(names, [explicit_name], location)
        if not is_required:
            return match_column(available_columns, default_names)
        return find_column(available_columns, default_names, location, _format_hint(field))

    preferred_names = options.task.preferred_summary_columns
    summary_names = list(dict.fromkeys((*preferred_names, *SUMMARY_COLUMNS)))
    columns = TableColumns(
        select_column("id", options.id_column, ["id"], is_required=False),
        select_column("article", options.article_column, _list_article_names(names), True),
        select_column("summary", options.summary_column, summary_names, options.requires_summary),
        match_column(names, ["split"]),
    )
    fallback_names = [name for name in _HEADLINE_COLUMNS if name not in preferred_names]
    if options.summary_column or not match_column([columns.summary or ""], fallback_names):
        return columns
    candidates = [name for name in names if name not in columns and _is_summary_like(name)]
    if candidates and options.requires_summary:
        raise PrecisError(
            f"{location}: the summary column could be {candidates[0][:40]!r} or "
            f"{columns.summary!r}; {_format_hint('summary')}"
        )
    return columns._replace(summary=None) if candidates else columns


def _list_article_names(names: Collection[str]) -> Sequence[str]:
    """Return the conventional article names. Without `tgt`, `src` may be a publisher or a URL."""
    return (*ARTICLE_COLUMNS, "src") if match_column(names, ["tgt"]) else ARTICLE_COLUMNS


def _is_summary_like(name: str) -> bool:
    """Return whether `name` is unconventional but suggests a summary, unlike `summary_length`."""
    words = [word.lower() for word in _NAME_WORD.findall(name)]
    return (
        not match_column([name], SUMMARY_COLUMNS)
        and any(map(_SUMMARY_LIKE_WORD.fullmatch, words))
        and not any(map(_METADATA_WORD.fullmatch, words))
    )


def _format_hint(field: str) -> str:
    return f"specify it with --{field}-column, or with data.{field}_column in params.yaml"

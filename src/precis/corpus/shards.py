"""Group a corpus's files into shards, pairing article files with summary files by name."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from precis.core.errors import PrecisError
from precis.corpus.io import File, get_format, get_uncompressed_name
from precis.corpus.splits import parse_split_name

PLAIN_TEXT_SUFFIXES = (".txt", ".text")
_ARTICLE_SUFFIXES = (".source", ".src")
_SUMMARY_SUFFIXES = (".target", ".tgt", ".tagged")
PAIRABLE_SUFFIXES = (*PLAIN_TEXT_SUFFIXES, *_ARTICLE_SUFFIXES, *_SUMMARY_SUFFIXES)

# Two files are candidates for a pair if their paths differ only in these words.
_MULTI_ARTICLE_WORDS = {"articles", "documents", "texts", "stories", "source", "sources", "src"}
_ARTICLE_WORDS = {*_MULTI_ARTICLE_WORDS, "article", "document", "text", "story", "news"}
_UNAMBIGUOUS_SUMMARY_WORDS = {
    *("summary", "summaries", "highlights", "abstract", "abstracts"),
    *("headline", "headlines", "tgt"),
}
_SUMMARY_WORDS = {
    *_UNAMBIGUOUS_SUMMARY_WORDS,
    *("target", "targets", "title", "titles", "reference", "references"),
}
_ROLE_WORDS = _ARTICLE_WORDS | _SUMMARY_WORDS
_NON_KEY_WORDS = _ROLE_WORDS | {"txt", "tagged"}

# Gigaword as preprocessed by Rush et al. (2015). Its test files' names state no split and no role.
_RUSH_FILE_NAME = re.compile(r".+\.(article|title)(\.\w+)*\.txt", re.IGNORECASE)
_RUSH_TEST_DIRECTORY = "Giga"
_RUSH_TEST_NAMES = {"input.txt": "test.article.txt", "task1_ref0.txt": "test.title.txt"}
# Words that mark a subset or a preprocessed copy of a split: valid_article_small.txt.
_SUBSET_WORD = re.compile(
    r"\d+[km]|filter(ed)?|sub(set)?|sample|small|mini|tiny|head|(first|top)\d*|tok(enized)?|clean"
)


class Shard(NamedTuple):
    """The input of one reader call: a file, or an article file with its summary file.

    Attributes:
        name: The path of `file` relative to the corpus's root.
        file: The file that contains the articles.
        summary_file: The file that contains the summaries, if they are stored separately.
        is_line_aligned: Whether each line is one document.
        has_ambiguous_name: Whether a shard in another directory has the same file name.
    """

    name: str
    file: File
    summary_file: File | None = None
    is_line_aligned: bool = False
    has_ambiguous_name: bool = False

    @property
    def document_id(self) -> str:
        """The id of a single-document shard: the file's stem, with its directory if ambiguous."""
        stem = get_uncompressed_name(self.file).stem
        return str(PurePosixPath(self.name).with_name(stem)) if self.has_ambiguous_name else stem

    @property
    def is_named_pair(self) -> bool:
        """Whether this is a pair of files whose names start with a split, like `val.source`."""
        key = _get_pairing_key(PurePosixPath(self.name).name)
        return bool(self.summary_file and key and parse_split_name(key[0]))

    @property
    def is_unpaired_text(self) -> bool:
        """Whether the format keeps summaries in a second file, and there is no such file."""
        return self.summary_file is None and get_format(self.file) in PAIRABLE_SUFFIXES


def build_shards(files: Mapping[str, File]) -> list[Shard]:
    """Return a shard for each file, in order, except that a summary file joins its articles' shard.

    Args:
        files: The files by their path relative to the corpus's root.

    Raises:
        PrecisError: A summary file has no article file, or a pairing is ambiguous.
    """
    candidates: dict[tuple[str, ...], dict[str, File]] = defaultdict(dict)
    for name, file in files.items():
        if get_format(file) in PAIRABLE_SUFFIXES:
            candidates[_get_pairing_key(name)][name] = file
    pairs = dict(filter(None, map(_find_pair, candidates.values())))
    summary_names = set(pairs.values())
    shards = []
    for name, file in files.items():
        if summary_name := pairs.get(name):
            is_aligned = _is_line_aligned(name, summary_name)
            shards.append(Shard(_normalize_name(name), file, files[summary_name], is_aligned))
        elif name not in summary_names:
            if get_format(file) in _SUMMARY_SUFFIXES:
                raise PrecisError(f"{file}: no matching article file in the same directory")
            shards.append(Shard(name, file, is_line_aligned=get_format(file) in _ARTICLE_SUFFIXES))
    name_counts = Counter(shard.file.name for shard in shards)
    return [shard._replace(has_ambiguous_name=name_counts[shard.file.name] > 1) for shard in shards]


def list_aligned_files(path: Path) -> dict[str, Path]:
    """Return the file `path`, and any sibling that is line-aligned with it, by relative name."""
    prefix = f"{_RUSH_TEST_DIRECTORY}/" if path.parent.name == _RUSH_TEST_DIRECTORY else ""
    if get_format(path) in PAIRABLE_SUFFIXES and _count_words(prefix + path.name, _ROLE_WORDS):
        key = _get_pairing_key(prefix + path.name)
        candidates = {
            prefix + sibling.name: sibling
            for sibling in sorted(path.parent.iterdir())
            if get_format(sibling) in PAIRABLE_SUFFIXES
            and _get_pairing_key(prefix + sibling.name) == key
        }
        if (pair := _find_pair(candidates)) and _is_line_aligned(*pair):
            return candidates
    return {path.name: path}


def _find_pair(candidates: Mapping[str, File]) -> tuple[str, str] | None:
    """Return the article file's and the summary file's name, among files with one pairing key."""
    names = sorted(candidates, key=lambda name: _count_words(name, _SUMMARY_WORDS))
    article_name, summary_name = names[0], names[-1]

    def count_excess(words: set[str]) -> int:
        return _count_words(summary_name, words) - _count_words(article_name, words)

    # An ambiguous word must replace an article word: price.txt and price-target.txt are no pair.
    replaces_article_word = count_excess(_SUMMARY_WORDS) > 0 > count_excess(_ARTICLE_WORDS)
    if count_excess(_UNAMBIGUOUS_SUMMARY_WORDS) <= 0 and not replaces_article_word:
        return None
    if len(names) > 2:
        paths = ", ".join(str(candidates[name]) for name in names)
        raise PrecisError(f"ambiguous pairing of article and summary files: {paths}")
    return article_name, summary_name


def _is_line_aligned(article_name: str, summary_name: str) -> bool:
    """Return whether the names of a pair indicate one document per line, not one per file."""
    article_file_name, summary_file_name = (
        get_uncompressed_name(Path(_normalize_name(name))).name
        for name in (article_name, summary_name)
    )
    key = _get_pairing_key(article_file_name)
    names_split = [bool(parse_split_name(word)) for word in key if not _SUBSET_WORD.fullmatch(word)]
    has_titles = _count_words(summary_file_name, {"title"}) > 0
    has_plural_name = _count_words(article_file_name, _MULTI_ARTICLE_WORDS) > 0
    return bool(
        _RUSH_FILE_NAME.fullmatch(summary_file_name)
        or (has_plural_name and article_file_name != summary_file_name)
        or names_split == [True]
        or (has_titles and any(names_split))
    )


def _normalize_name(name: str) -> str:
    """Rename a test file of Rush et al. so that its name states its split and role."""
    path = PurePosixPath(name)
    if path.parent.name != _RUSH_TEST_DIRECTORY:
        return name
    new_name = _RUSH_TEST_NAMES.get(get_uncompressed_name(Path(name)).name)
    return str(path.with_name(new_name)) if new_name else name


def _split_words(name: str) -> list[str]:
    path = Path(_normalize_name(name))
    return re.findall(r"[^\W_]+", str(path.parent / get_uncompressed_name(path)).lower())


def _get_pairing_key(name: str) -> tuple[str, ...]:
    """Return the words of a path that both files of a pair must have in common."""
    return tuple(word for word in _split_words(name) if word not in _NON_KEY_WORDS)


def _count_words(name: str, words: set[str]) -> int:
    return sum(word in words for word in _split_words(name))

"""List a corpus's files, open them as shards, and read each document with its split."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path, PurePosixPath

from precis.core.errors import PrecisError
from precis.corpus.archives import is_archive, open_archive
from precis.corpus.document import Document
from precis.corpus.io import File, get_format
from precis.corpus.readers import (
    SUPPORTED_SUFFIXES,
    ReadOptions,
    has_multiple_documents,
    is_supported,
    read_shard,
)
from precis.corpus.readers.markup import MARKUP_SUFFIXES
from precis.corpus.readers.pointer_generator import POINTER_GENERATOR_SUFFIX
from precis.corpus.readers.sgml import is_sgml
from precis.corpus.shards import PLAIN_TEXT_SUFFIXES, Shard, build_shards, list_aligned_files
from precis.corpus.splits import SplitRule, assign_split_by_hash, hash_article, parse_split_name

_IGNORED_NAME = re.compile(
    r"""
      (\.|~\$).* | __MACOSX | thumbs\.db | desktop\.ini | (readme|licen[cs]e)(\.txt)?
    | (readme([._-].*)?|licen[cs]e|changelog|contributing)\.(md|markdown|html?)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PAGE_ASSET_NAME = re.compile(r".*\.(png|jpe?g|gif|svg|webp|avif|ico|css|js)", re.IGNORECASE)


def list_files(path: Path, includes_markup: bool = False) -> dict[str, Path]:
    """Return the data files of a corpus by relative name, in sorted order.

    Args:
        path: A directory, which is searched recursively, or a file. One file of a line-aligned
            pair selects both.
        includes_markup: Whether to list a directory's Markdown and HTML files.

    Raises:
        PrecisError: `path` does not exist or contains no data files.
    """
    if not path.exists():
        raise PrecisError(f"{path}: no such file or directory")
    if path.is_dir():
        files = {
            file.relative_to(path).as_posix(): file
            for file in _walk_directory(path)
            if includes_markup or not _is_markup(file)
        }
    else:
        files = list_aligned_files(path)
    if not files:
        raise PrecisError(f"{path}: the directory contains no data files")
    return files


@contextmanager
def open_shards(files: Mapping[str, Path], includes_markup: bool = False) -> Iterator[list[Shard]]:
    """Yield the shards of `files`, including those in archives. They are readable in the block.

    Args:
        files: Paths by relative name, as `list_files` returns them.
        includes_markup: Whether to read an archive's Markdown and HTML files.

    Raises:
        PrecisError: A file has an unknown format, or an archive or a pairing is invalid.
    """
    with ExitStack() as stack:
        data_files: dict[str, File] = {}
        for name, path in files.items():
            if not is_archive(path):
                data_files[name] = path
                continue
            # A single archive is the corpus's root, whose name must not determine a split.
            prefix = f"{name}/" if len(files) > 1 else ""
            for member in stack.enter_context(open_archive(path)):
                is_ignored = any(map(_IGNORED_NAME.fullmatch, member.path.parts))
                if not is_ignored and (includes_markup or not _is_markup(member)):
                    data_files[f"{prefix}{member.path}"] = member
        shards = _drop_auxiliary_files(_drop_notes(build_shards(_drop_page_assets(data_files))))
        _check_formats(shards)
        yield shards


def open_articles(path: Path) -> AbstractContextManager[list[Shard]]:
    """Open the file or directory `path` like `open_shards`, for a reader that needs no summaries.

    Markdown and HTML files are articles, unless they accompany a corpus in another format. If
    `path` is a plain text file, it is one article and is never paired.
    """
    if path.is_file() and get_format(path) in PLAIN_TEXT_SUFFIXES:
        return open_shards({path.name: path})
    return open_shards(list_files(path, includes_markup=True), includes_markup=True)


def read_corpus(path: Path, options: ReadOptions | None = None) -> Iterator[Document]:
    """Yield every document of the file or directory `path`, including empty ones."""
    with open_shards(list_files(path)) as shards:
        for _, document in read_shards(shards, options or ReadOptions()):
            yield document


def read_shards(shards: Sequence[Shard], options: ReadOptions) -> Iterator[tuple[Shard, Document]]:
    """Yield every document of `shards`, in order, with the shard that contains it."""
    return ((shard, document) for shard in shards for document in read_shard(shard, options))


def read_splits(shards: Sequence[Shard], options: ReadOptions) -> Iterator[tuple[str, Document]]:
    """Yield every document after its split. See `assign_splits`."""
    return ((split, document) for split, _, document in assign_splits(shards, options))


def assign_splits(
    shards: Sequence[Shard], options: ReadOptions
) -> Iterator[tuple[str, SplitRule, Document]]:
    """Yield every document after its split and the first `SplitRule` that applies to it.

    The path of a corpus's only file is ignored if `options.requires_all_splits`.

    Raises:
        PrecisError: Only some paths specify a split, or a split column has an invalid value.
    """
    is_lone_file = len(shards) == 1 and not shards[0].is_named_pair
    ignores_paths = is_lone_file and options.requires_all_splits
    path_splits = (
        {} if ignores_paths else {shard.name: get_split_from_path(shard) for shard in shards}
    )
    has_path_splits = any(path_splits.values())
    for shard, document in read_shards(shards, options):
        if document.split and document.columns:
            yield _parse_document_split(shard, document), SplitRule.COLUMN, document
        elif path_split := path_splits.get(shard.name):
            yield path_split, SplitRule.PATH, document
        elif has_path_splits:  # Hashing this file would contaminate a published test set.
            raise PrecisError(
                f"{shard.file}: other files are named after a split, but this one is not; "
                "put train, validation or test in its name or its directory's, or remove it"
            )
        elif document.split:
            yield document.split, SplitRule.DATE, document
        else:
            yield assign_split_by_hash(hash_article(document.article)), SplitRule.HASH, document


def get_split_from_path(shard: Shard) -> str | None:
    """Return the split of the innermost path component that denotes exactly one, or None."""
    components = shard.name.split("/")
    if not has_multiple_documents(shard):
        components.pop()  # The file is named after its story: train-crash.story.
    return next(filter(None, map(parse_split_name, reversed(components))), None)


def _parse_document_split(shard: Shard, document: Document) -> str:
    value = document.split or ""
    if split := parse_split_name(value):
        return split
    raise PrecisError(
        f"{shard.file}: the split of {document.id} is {value[:40]!r}, "
        "expected train, validation or test; correct it, or rename the column"
    )


def _is_markup(file: File) -> bool:
    return get_format(file) in MARKUP_SUFFIXES


def _drop_page_assets(files: dict[str, File]) -> dict[str, File]:
    """Drop the images and styles beside markup files, and each saved page's `_files` directory."""
    asset_directories = {
        PurePosixPath(f"{PurePosixPath(name).with_suffix('')}_files")
        for name, file in files.items()
        if _is_markup(file)
    }
    if not asset_directories:
        return files
    return {
        name: file
        for name, file in files.items()
        if not _PAGE_ASSET_NAME.fullmatch(name)
        and asset_directories.isdisjoint(PurePosixPath(name).parents)
    }


def _drop_notes(shards: list[Shard]) -> list[Shard]:
    """Drop the markup files if other files are a corpus, rather than plain text articles."""
    other_shards = [shard for shard in shards if not _is_markup(shard.file)]
    is_corpus = any(
        shard.summary_file or get_format(shard.file) not in PLAIN_TEXT_SUFFIXES
        for shard in other_shards
    )
    return other_shards if is_corpus else shards


def _drop_auxiliary_files(shards: list[Shard]) -> list[Shard]:
    """Drop the vocabularies, DTDs and notes that accompany SGML, `.bin` and aligned corpora."""
    if not any(
        is_sgml(shard.file)
        or get_format(shard.file) == POINTER_GENERATOR_SUFFIX
        or (shard.is_line_aligned and shard.summary_file)
        for shard in shards
    ):
        return shards
    return [
        shard
        for shard in shards
        if is_supported(shard)
        and (shard.summary_file or get_format(shard.file) not in PLAIN_TEXT_SUFFIXES)
    ]


def _check_formats(shards: list[Shard]) -> None:
    for shard in shards:
        if is_archive(shard.file):
            raise PrecisError(f"{shard.file}: nested archives are not read; extract the outer one")
        if not is_supported(shard):
            raise PrecisError(
                f"{shard.file}: unknown format; expected one of {', '.join(SUPPORTED_SUFFIXES)}, "
                "optionally compressed (.gz, .xz, .bz2, .zst) or in a .tar or .zip archive"
            )


def _walk_directory(directory: Path, ancestors: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the data files under `directory` in sorted order, following symbolic links."""
    resolved = directory.resolve()
    if resolved in ancestors:  # a symbolic link cycle
        return
    for entry in sorted(directory.iterdir(), key=lambda entry: entry.name):
        if _IGNORED_NAME.fullmatch(entry.name):
            continue
        if entry.is_dir():
            yield from _walk_directory(entry, (*ancestors, resolved))
        else:
            yield entry

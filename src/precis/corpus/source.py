"""Read or fingerprint the data that `params.yaml` names: `sample`, `hub` or a local path."""

import re
from collections.abc import Iterator
from pathlib import Path

from precis.config.sources import HUB_SOURCE, SAMPLE_SOURCE, CorpusFingerprint
from precis.core.errors import PrecisError
from precis.core.storage import compute_hash
from precis.corpus import hub, synthetic
from precis.corpus.discovery import list_files, open_shards, read_splits
from precis.corpus.document import Document, SplitSizes
from precis.corpus.readers import ReadOptions

_GENSIM_MODEL_NAME = re.compile(r"\w+(-\w+)+")  # glove-wiki-gigaword-200


def list_source_files(source: str, root: Path) -> dict[str, Path]:
    """Return the files of `source` by relative name: `hub` (downloaded), or a path from `root`."""
    return (
        hub.download_files()
        if source == HUB_SOURCE
        else list_files(root / Path(source).expanduser())
    )


def read_source(
    source: str, root: Path, sizes: SplitSizes, seed: int, options: ReadOptions
) -> Iterator[tuple[str, Document]]:
    """Yield every document of a corpus after its split.

    Args:
        source: `sample`, `hub`, or the path of a local corpus.
        root: The directory that a relative path starts from.
        sizes: The number of stories to generate per split. Only `sample` uses it.
        seed: Seed of the generator. Only `sample` uses it.
        options: How to read a local corpus. `sample` and `hub` use only `options.task`.
    """
    if source == SAMPLE_SOURCE:
        yield from synthetic.generate_splits(sizes, seed, task=options.task)
        return
    if source == HUB_SOURCE:
        options = ReadOptions(task=options.task)
    with open_shards(list_source_files(source, root)) as shards:
        yield from read_splits(shards, options)


def compute_fingerprint(source: str, root: Path) -> CorpusFingerprint:
    """Return a value that changes if and only if the file names or contents of `source` change.

    Nothing is downloaded. A relative path starts from `root`.
    """
    if source == SAMPLE_SOURCE:
        return CorpusFingerprint(kind="sample")
    if source == HUB_SOURCE:
        return CorpusFingerprint(kind="hub", repository=hub.REPOSITORY, revision=hub.REVISION)
    files = list_source_files(source, root)
    return CorpusFingerprint(
        kind="local", files=len(files), hash=compute_hash(files.values(), *files)
    )


def resolve_vectors_source(name: str, root: Path) -> Path | str:
    """Return the path of the word vector file `root / name`, or else `name` for gensim to download.

    Raises:
        PrecisError: There is no such file, and `name` is not in the form of a gensim model name.
    """
    path = root / Path(name).expanduser()
    if path.is_file():
        return path
    if path.exists() or not _GENSIM_MODEL_NAME.fullmatch(name):
        raise PrecisError(f"{path}: no such file of word vectors")
    return name

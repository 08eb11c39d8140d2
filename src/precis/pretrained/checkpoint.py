"""Locating and loading a checkpoint, from the Hugging Face hub or from a local directory."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from precis.core.errors import PrecisError
from precis.core.storage import compute_hash

CONFIG_FILE = "config.json"
SEQ2SEQ_CLASS = "AutoModelForSeq2SeqLM"
# The files of a directory that determine its outputs. This omits a trainer's optimizer state.
HASHED_PATTERNS = ("*.json", "*.txt", "*.model", "*.spm", "*.safetensors", "pytorch_model*.bin")


def resolve_revision(name_or_directory: str | Path, revision: str | None = None) -> str:
    """Return a hub model's commit hash, or the hash of a directory's files.

    Args:
        name_or_directory: An existing directory takes precedence over a hub name.
        revision: A branch, tag or commit on the hub, by default `main`. For a directory, the hash
            that it must have.

    Raises:
        PrecisError: The extra is not installed, the model or the revision does not exist, or the
            hub cannot be reached.
    """
    path = Path(name_or_directory).expanduser()
    if not (find_spec("torch") and find_spec("transformers")):
        clause = "" if path.exists() else "is not a directory, and a hub model "
        raise PrecisError(
            f"model={name_or_directory} {clause}requires PyTorch and Transformers; "
            "run `pip install -e '.[pretrained]'` in the Precis repository"
        )
    if not path.exists():
        return _resolve_hub_commit(str(name_or_directory), revision)
    if not (path / CONFIG_FILE).is_file():
        raise PrecisError(f"model={path} is not a directory that contains {CONFIG_FILE}")
    file_hash = compute_hash(sorted(file for glob in HASHED_PATTERNS for file in path.glob(glob)))
    if revision not in (None, file_hash):
        raise PrecisError(f"model={path} has revision={file_hash}, expected {revision}")
    return file_hash


def load_checkpoint(
    name_or_directory: str | Path, revision: str | None = None, auto_class: str = SEQ2SEQ_CLASS
) -> tuple[Any, Any, str]:
    """Load a model in float32, on the GPU if there is one. No code of the checkpoint is run.

    Args:
        auto_class: The name of the Transformers class that selects the model's architecture.

    Returns:
        The model, its tokenizer, and the result of `resolve_revision`.

    Raises:
        PrecisError: The extra is not installed, or the checkpoint cannot be found or used.
    """
    revision = resolve_revision(name_or_directory, revision)
    # These take seconds to import, so a mistyped name is reported first.
    import torch
    import transformers

    from precis.pretrained.attention import PACKED_ATTENTION, PACKED_MODEL_TYPES

    path = Path(name_or_directory).expanduser()
    source = str(path if path.exists() else name_or_directory)
    options = {"revision": revision, "trust_remote_code": False}
    with _wrap_loading_errors(source):
        config = transformers.AutoConfig.from_pretrained(source, **options)
        if auto_class == SEQ2SEQ_CLASS and not config.is_encoder_decoder:
            raise ValueError(f"model_type={config.model_type} is not an encoder-decoder")
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)
        # Without its files, a tokenizer loads with only the special tokens and a word separator.
        if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("its tokenizer files are missing")
        is_packed = auto_class == SEQ2SEQ_CLASS and config.model_type in PACKED_MODEL_TYPES
        model, loading_info = getattr(transformers, auto_class).from_pretrained(
            source,
            attn_implementation=PACKED_ATTENTION if is_packed else None,
            dtype="float32",
            weights_only=True,
            output_loading_info=True,
            **options,
        )
        if missing_keys := sorted(loading_info["missing_keys"]):
            raise ValueError(f"it lacks {len(missing_keys)} weights, such as {missing_keys[0]}")
        model.to("cuda" if torch.cuda.is_available() else "cpu")
    return model, tokenizer, revision


def _resolve_hub_commit(name: str, revision: str | None) -> str:
    from huggingface_hub import errors, hf_hub_download  # Slow to import.

    try:
        # The cache stores a file as `snapshots/COMMIT/FILE`, so this also works offline.
        return Path(hf_hub_download(name, CONFIG_FILE, revision=revision)).parent.name
    except errors.HFValidationError as error:
        raise PrecisError(f"model={name}: no such directory") from error
    except (errors.HfHubHTTPError, errors.LocalEntryNotFoundError) as error:
        # The client wraps some HTTP errors, such as 403, as if it were offline.
        http_error = error if isinstance(error, errors.HfHubHTTPError) else error.__cause__
        label = f"model={name}" + (f" at revision={revision}" if revision else "")
        if not isinstance(http_error, errors.HfHubHTTPError):
            raise PrecisError(
                f"{label} is neither a directory nor in the Hugging Face cache, "
                "and the hub is offline or unreachable"
            ) from error
        raise PrecisError(
            f"{label} is neither a directory nor an accessible model on the Hugging Face hub "
            f"(HTTP {http_error.response.status_code}); check the spelling, or run `hf auth login` "
            "for a private model"
        ) from error


@contextmanager
def _wrap_loading_errors(source: str) -> Iterator[None]:
    """Silence Transformers' warnings, and convert any error to one line."""
    from transformers.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    # This hides the progress bar of reading weights, and keeps the hub client's for downloads.
    tqdm_hook = logging.set_tqdm_hook(
        lambda factory, arguments, options: factory(*arguments, **options | {"disable": True})
    )
    try:
        yield
    except UnpicklingError as error:
        raise PrecisError(
            f"cannot load model={source}: its weights file is corrupt, or is a pickle of objects "
            "other than tensors"
        ) from error
    except Exception as error:  # The loaders of the file formats have no other common base.
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise PrecisError(f"cannot load model={source}: {reason}") from error
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(tqdm_hook)

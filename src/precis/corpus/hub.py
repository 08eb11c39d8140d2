"""Download CNN/Daily Mail from the Hugging Face hub."""

import os
from pathlib import Path

from precis.core.errors import PrecisError

REPOSITORY = "abisee/cnn_dailymail"
REVISION = "96df5e686bee6baa90b8bee7c28b81fa3fa6223d"
FILES = (
    "3.0.0/train-00000-of-00003.parquet",
    "3.0.0/train-00001-of-00003.parquet",
    "3.0.0/train-00002-of-00003.parquet",
    "3.0.0/validation-00000-of-00001.parquet",
    "3.0.0/test-00000-of-00001.parquet",
)


def download_files() -> dict[str, Path]:
    """Return the local path of each of `FILES`, downloading those that are not cached.

    Raises:
        PrecisError: A download failed.
    """
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The client reads this on import.
    import huggingface_hub  # Slow to import, and a fingerprint needs only the constants.

    try:
        return {
            name: Path(
                huggingface_hub.hf_hub_download(
                    REPOSITORY, name, repo_type="dataset", revision=REVISION
                )
            )
            for name in FILES
        }
    except Exception as error:  # The client's and its transports' errors have no other common base.
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise PrecisError(
            f"cannot download {REPOSITORY} from the Hugging Face hub ({reason}). "
            "To use a local copy, link it under data/raw/ and set data.source in params.yaml, "
            "or run `precis preset cpu --source data/raw/cnndm`"
        ) from error

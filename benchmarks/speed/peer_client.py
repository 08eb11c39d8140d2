"""Calls to the functions of `peers.py`, each in a subprocess of the peers' environment."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from precis.config.names import AttentionName
from precis.core.storage import read_json
from precis.features.featurizer import list_target_tokens
from precis.models.base import SummarizationModel
from precis.text.examples import Example

PEER_SCRIPT = Path(__file__).with_name("peers.py")
OPENNMT_SPECIAL_TOKEN_COUNT = 4  # OpenNMT-py adds these to the vocabulary that it is given.
OPENNMT_ATTENTION_NAMES: dict[str, str] = {
    AttentionName.ADDITIVE: "mlp",
    AttentionName.BILINEAR: "general",
}


def call_peer(
    python: Path, function: str, input_files: Mapping[str, Sequence[str]], **arguments: Any
) -> Any:
    """Call a function of `peers.py` and return its result. If it fails, exit with its stderr.

    Args:
        python: The interpreter of the peers' environment.
        function: The function's name.
        input_files: The lines of each file to create in the function's working directory.
        arguments: The function's JSON-serializable keyword arguments.
    """
    with tempfile.TemporaryDirectory() as directory:
        for name, lines in input_files.items():
            Path(directory, name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        command = [str(python), str(PEER_SCRIPT), function, directory]
        process = subprocess.run(
            command, input=json.dumps(arguments), capture_output=True, text=True
        )
        if process.returncode:
            sys.exit(f"peers.{function} exited with status {process.returncode}:\n{process.stderr}")
        return read_json(Path(directory, "peer.json"))


def call_opennmt(
    python: Path,
    function: str,
    model: SummarizationModel,
    examples: Sequence[Example],
    **arguments: Any,
) -> Any:
    """Apply `call_peer` with the layer sizes and vocabulary of `model`, and the tokens it reads."""
    featurizer, max_length = model.featurizer, model.featurizer.lengths.max_output
    input_files = {
        "source.txt": [" ".join(featurizer.list_source_tokens(example)) for example in examples],
        # Each target omits its last token, because OpenNMT-py appends an end token.
        "target.txt": [
            " ".join(list_target_tokens(example)[:max_length][:-1]) for example in examples
        ],
        "vocabulary.txt": featurizer.vocabulary.words[OPENNMT_SPECIAL_TOKEN_COUNT - 1 : -1],
    }
    return call_peer(
        python,
        function,
        input_files,
        attention=OPENNMT_ATTENTION_NAMES[featurizer.model_config.attention],
        word_dim=model.network.word_dim,
        hidden_size=model.network.hidden,
        **arguments,
    )

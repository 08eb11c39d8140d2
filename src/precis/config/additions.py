"""Discovery and loading of the user-defined modules in `precis.additions`.

No stage imports an addition statically. A resolved config carries the hash of the addition that it
uses, so editing one reruns only the stages that use it.
"""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from precis.core.errors import PrecisError
from precis.core.paths import PARAMS_FILE, STUDY_PACKAGE
from precis.core.storage import compute_hash

_PACKAGE_DIRECTORY = Path(__file__).parent.parent


@dataclass(frozen=True)
class AdditionType:
    """One extension point.

    Its additions are those of the installed package and, with precedence, those of the study that
    contains the working directory.

    Attributes:
        package: The subpackage of `precis.additions` that holds its modules.
        attribute: The name that each of those modules must define.
    """

    package: str
    attribute: str

    def list_names(self) -> list[str]:
        """List the available additions, without importing them."""
        return sorted(self._find_files())

    def load(self, name: str) -> Any:
        """Import the addition `name`, and no other, and return the object that it defines."""
        package = import_module(f"precis.additions.{self.package}")
        if (directory := str(self._find_files()[name].parent)) not in package.__path__:
            package.__path__.insert(0, directory)
        module = import_module(f"{package.__name__}.{name}")
        if not hasattr(module, self.attribute):
            raise PrecisError(f"{module.__file__} must define {self.attribute}")
        return getattr(module, self.attribute)

    def compute_hash(self, name: str | None) -> str | None:
        """Hash the source file of the addition `name`. Return None if `name` is not an addition."""
        path = self._find_files().get(name or "")
        return compute_hash([path]) if path else None

    def _find_files(self) -> dict[str, Path]:
        ancestors = [Path.cwd(), *Path.cwd().parents]
        study_packages = [
            path / STUDY_PACKAGE for path in ancestors if (path / PARAMS_FILE).exists()
        ]
        return {
            path.stem: path
            for directory in (_PACKAGE_DIRECTORY, *study_packages[:1])
            for path in (directory / "additions" / self.package).glob("[a-zA-Z]*.py")
        }


CUSTOM_ATTENTION = AdditionType("attention", "Score")
CUSTOM_PENALTIES = AdditionType("penalties", "penalty")
CUSTOM_RERANKERS = AdditionType("rerankers", "rerank")

"""Alias resolution: which names in a document refer to the same entity."""

from collections import defaultdict
from collections.abc import Iterable

from precis.text.ner.model import is_common_word, is_given_name
from precis.text.ner.word_lists import NAME_QUALIFIERS, NAME_SUFFIXES

Name = tuple[str, ...]  # lower-cased tokens

_MAX_NAME_LENGTH = 10  # In tokens. A longer span is a list or a title, and has no aliases.


class AliasResolver:
    """Maps a surname, given name or acronym to the one full name among `names` that it matches."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._full_names: dict[Name, Name] = {}
        self._referents_by_alias: dict[Name, set[Name]] = defaultdict(set)
        # Longest first, so that all referents of a name are indexed before it is resolved.
        for name in sorted(dict.fromkeys(names), key=len, reverse=True):
            self._full_names[name] = self._get_unique_referent(name) or name
            for alias in _list_aliases(name):
                self._referents_by_alias[alias].add(self._full_names[name])

    def resolve(self, name: Name) -> Name:
        """Return the document's full name for `name`, or `name` itself if there is none.

        `name` need not occur in the document.
        """
        full_name = self._full_names.get(name) or self._get_unique_referent(name)
        if full_name:
            return full_name
        # A summary may contain a full name of which its article has only an alias.
        return next(filter(self._is_independent_name, _list_aliases(name)), name)

    def _get_unique_referent(self, alias: Name) -> Name | None:
        # A surname of two people stays a separate entity: a guess could misattribute a quotation.
        referents = self._referents_by_alias.get(alias, ())
        return next(iter(referents)) if len(referents) == 1 else None

    def _is_independent_name(self, name: Name) -> bool:
        """Return whether the document contains `name`, and not as an alias of another name."""
        return name in self._full_names and name not in self._referents_by_alias


def _list_aliases(name: Name) -> list[Name]:
    """Return the acronyms and shorter token sequences that may refer to `name`."""
    if not 1 < len(name) <= _MAX_NAME_LENGTH:
        return []
    is_person = _is_person_name(name)
    initials = [word[0] for word in name if word.isalpha() and word != "of"]
    aliases: list[Name] = []
    # A person's two initials too often spell another name: "Al", "Ed", "US".
    if len(initials) > (2 if is_person else 1):
        aliases += [("".join(initials),), (".".join(initials) + ".",)]
    if name[-1] in NAME_SUFFIXES:
        name = name[:-1]
        aliases.append(name)
    if len(name) < 2 or "of" in name or name[0] in NAME_QUALIFIERS:
        return aliases
    suffixes = [
        name[start:] for start in range(1, len(name)) if "-" not in name[start - 1 : start + 1]
    ]
    if not is_person:
        # "Red Cross" is an alias of "International Red Cross"; "Canada" is none of "Air Canada".
        return aliases + [
            suffix for suffix in suffixes if len(suffix) > 1 or not is_common_word(suffix[0])
        ]
    if len(name) > 2:
        aliases.append((name[0], name[-1]))
    if name[1] != "-":
        aliases.append(name[:1])
    return aliases + suffixes


def _is_person_name(name: Name) -> bool:
    return "of" not in name and (is_given_name(name[0]) or not is_common_word(name[0]))

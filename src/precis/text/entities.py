"""Entity placeholders (`@entity0`, `@entity1`, ...): assignment, renumbering and restoration."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from precis.text.ner.aliases import AliasResolver, Name
from precis.text.tokens import ENTITY_PLACEHOLDER, Token


class PlaceholderAssigner:
    """Assigns one document's placeholders in order of first request. Aliases share a placeholder.

    Args:
        article_words: The article's tokens. Placeholders among them are never assigned.
        article_names: The names that the article mentions, for alias resolution.

    Attributes:
        entities: Maps each assigned placeholder to its full name, in its original case.
    """

    def __init__(self, article_words: Iterable[str], article_names: Iterable[Name]) -> None:
        self.entities: dict[str, str] = {}
        self._alias_resolver = AliasResolver(article_names)
        self._placeholders: dict[Name, str] = {}
        self._reserved_placeholders = {word for word in article_words if word[0] == "@"}
        self._counter = count()

    def assign_placeholder(self, mention: list[Token]) -> str:
        """Return the placeholder of the entity that `mention` names, allocating one if needed."""
        name = tuple(token.word for token in mention)
        full_name = self._alias_resolver.resolve(name)
        if full_name not in self._placeholders:
            self._placeholders[full_name] = self._allocate_placeholder()
        placeholder = self._placeholders[full_name]
        if name == full_name:
            self.entities.setdefault(placeholder, _join_tokens(mention))
        return placeholder

    def register_summary_placeholders(self, summary_words: Iterable[str]) -> dict[str, str]:
        """Reserve the placeholders that occur literally in the summary.

        The article's placeholders must not depend on the summary, so on a collision the summary's
        placeholder is renamed. `entities` maps the new placeholder back to the old.

        Returns:
            The replacement for each colliding placeholder.
        """
        literals = [word for word in dict.fromkeys(summary_words) if word[0] == "@"]
        self._reserved_placeholders.update(literals)
        replacements = {
            literal: self._allocate_placeholder()
            for literal in literals
            if literal in self.entities
        }
        self.entities.update({new: old for old, new in replacements.items()})
        return replacements

    def _allocate_placeholder(self) -> str:
        candidates = (f"@entity{number}" for number in self._counter)
        return next(
            candidate for candidate in candidates if candidate not in self._reserved_placeholders
        )


def renumber_placeholders(
    texts: Sequence[str], entities: Mapping[str, str]
) -> tuple[list[str], dict[str, str]]:
    """Renumber the placeholders of a pre-anonymized document in order of first mention.

    Args:
        texts: The document's texts, which share one numbering.
        entities: Maps their placeholders to names.

    Returns:
        The renumbered texts, and the map from their placeholders to names.
    """
    replacements: dict[str, str] = {}

    def get_replacement(match: re.Match[str]) -> str:
        return replacements.setdefault(match[0], f"@entity{len(replacements)}")

    texts = [ENTITY_PLACEHOLDER.sub(get_replacement, text) for text in texts]
    return texts, {new: entities[old] for old, new in replacements.items() if old in entities}


def restore(text: str, entities: Mapping[str, str]) -> str:
    """Replace each placeholder in `text` by its name in `entities`. Unknown ones are kept."""
    return ENTITY_PLACEHOLDER.sub(lambda match: entities.get(match[0], match[0]), text)


def _join_tokens(tokens: list[Token]) -> str:
    return "".join(
        token.cased if token.has_no_leading_space else " " + token.cased for token in tokens
    ).lstrip()

"""Whether a capitalized word opens a sentence or belongs to a name, from Brill's POS lexicon."""

from collections.abc import Sequence

from precis.text.lexicon import load_lexicon
from precis.text.tokens import Token


def is_capitalized_by_position(tokens: Sequence[Token], index: int) -> bool:
    """Return whether the word at `index` has a capital only because it opens a sentence."""
    token = tokens[index]
    if not token.cased.istitle() or (len(token.word) == 1 and token.word != "a"):
        return False
    tag = get_capitalized_tag(token)
    if tag.startswith(("NN", "JJ", "VB")):  # "Special Forces" is a name.
        next_token = tokens[min(index + 1, len(tokens) - 1)]
        return not tag.startswith("NNP") and not next_token.cased[0].isupper()
    return True


def get_capitalized_tag(token: Token) -> str:
    """Return the usual POS tag of a capitalized word, which is NNP if it is often in a name."""
    lexicon = load_lexicon()
    if token.cased in lexicon:
        return lexicon[token.cased]
    tag = lexicon.get(token.word, "NNP")
    return tag if tag in ("VBD", "VBG", "VBN", "RB") else "NNP"

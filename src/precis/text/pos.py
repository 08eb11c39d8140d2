"""Part-of-speech (POS) tagging of lower-cased sentences, with Penn Treebank tags."""

from collections.abc import Sequence
from functools import cache, lru_cache

from precis.text.lexicon import load_lexicon
from precis.text.tokens import ENTITY_PLACEHOLDER

# Models derive their tag ids from this order.
TAGS: tuple[str, ...] = (
    "CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNS", "NNP", "NNPS",
    "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB", "VBD", "VBG",
    "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB", ".", ",", ":", "(", ")", '"', "#", "$",
)  # fmt: skip


def tag_sentence(words: Sequence[str], name_mask: Sequence[bool]) -> list[str]:
    """Return one of `TAGS` for each token. Names and entity placeholders are tagged NNP.

    Args:
        words: The lower-cased tokens of one sentence.
        name_mask: Whether each token is part of a name.
    """
    # Imported on first use: it loads NLTK, which takes a second, and which training does not need.
    from precis.text.brill import run_brill_tagger

    name_mask = [
        is_name or bool(ENTITY_PLACEHOLDER.match(word))
        for word, is_name in zip(words, name_mask, strict=True)
    ]
    cased_words = [
        word.title() if is_name else _convert_to_lexicon_form(word)
        for word, is_name in zip(words, name_mask, strict=True)
    ]
    return [
        "NNP" if is_name else _normalize_tag(tag)
        for tag, is_name in zip(run_brill_tagger(cased_words), name_mask, strict=True)
    ]


@lru_cache(maxsize=1 << 16)
def _convert_to_lexicon_form(word: str) -> str:
    """Capitalize a word that is no name but has a capitalized entry: `I`, `Monday`, `Mr.`."""
    if word == "£":
        return "$"  # The lexicon has no other currency symbol.
    capitalized, lexicon = word.capitalize(), load_lexicon()
    return capitalized if word == "i" or (word not in lexicon and capitalized in lexicon) else word


@cache
def _normalize_tag(tag: str) -> str:
    """Map into `TAGS` the lexicon's ambiguous tags (`NN|JJ`), directional quotes and typos."""
    tag = '"' if tag in ("``", "''") else tag.split("|")[0]
    return tag if tag in TAGS else "SYM"

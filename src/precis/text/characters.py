"""Character normalization: Unicode composition, typographic variants and invisible characters."""

import re
import unicodedata

ANSI_ESCAPE = re.compile(r"\x1b\[[0-9;]*[mK]")  # occurs in text copied from a terminal

_VARIANTS_BY_ASCII_FORM = {
    "'": "‘’‚‛′ʼ´\x91\x92",
    '"': "“”„‟″«»\x93\x94",
    "-": "‐‑−",
    "--": "‒–—―\x96\x97",
    "...": "…",
    # The leading space keeps "1½" from becoming "11/2".
    " 1/4": "¼",
    " 1/2": "½",
    " 3/4": "¾",
    "ff": "ﬀ",
    "fi": "ﬁ",
    "fl": "ﬂ",
    "ffi": "ﬃ",
    "ffl": "ﬄ",
}
_ASCII_FORMS = {
    variant: ascii_form
    for ascii_form, variants in _VARIANTS_BY_ASCII_FORM.items()
    for variant in variants
}


def normalize_characters(text: str) -> tuple[str, list[int], list[int]]:
    """Compose accents (NFC), convert typographic variants to ASCII, and drop invisible characters.

    Returns:
        The normalized text, and for each of its characters the start offset and the end offset
        in `text` of the characters that produced it.
    """
    escape_offsets = {
        offset for escape in ANSI_ESCAPE.finditer(text) for offset in range(*escape.span())
    }
    clusters: list[tuple[str, int, int]] = []  # a base with its combining characters, start, end
    for offset, char in enumerate(text):
        if offset in escape_offsets or (char not in _ASCII_FORMS and _is_invisible(char)):
            continue
        if clusters and _is_combining(char):
            base, start, _ = clusters.pop()
            clusters.append((base + char, start, offset + 1))
        else:
            clusters.append((_ASCII_FORMS.get(char, char), offset, offset + 1))

    normalized = ""
    starts: list[int] = []
    ends: list[int] = []
    for cluster, start, end in clusters:
        composed = unicodedata.normalize("NFC", cluster)
        normalized += composed
        starts += [start] * len(composed)
        ends += [end] * len(composed)
    return normalized, starts, ends


def is_combining_mark(char: str) -> bool:
    r"""Return whether `char` is a combining accent or vowel sign, which `\w` does not match."""
    return unicodedata.category(char)[0] == "M"


def _is_combining(char: str) -> bool:
    # Hangul vowels and final consonants compose like accents, but their category is "letter".
    return is_combining_mark(char) or "\u1160" <= char <= "\u11ff"


def _is_invisible(char: str) -> bool:
    is_variation_selector = "\ufe00" <= char <= "\ufe0f"
    return is_variation_selector or unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co")

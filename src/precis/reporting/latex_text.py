"""Text as LaTeX source that pdfLaTeX typesets literally with no package, and its printed width."""

import re
import unicodedata

NO_BREAK_SPACE, THIN_SPACE = "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"

# Characters that LaTeX reserves, or that its default font encoding prints as other glyphs.
_TEXT_COMMANDS = {
    **{NO_BREAK_SPACE: "~", THIN_SPACE: r"\,"},
    **{char: f"\\{char}" for char in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "`": r"\`{}"},
    **{'"': r"\texttt{\char34}", "–": "--", "—": "---", "“": "``", "”": "''", "‘": "`", "’": "'"},
}
_MATH_COMMANDS = {
    **{"−": "-", "±": r"\pm", "×": r"\times", "≤": r"\leq", "≥": r"\geq", "≈": r"\approx"},
    **{"→": r"\rightarrow", "←": r"\leftarrow", "↑": r"\uparrow", "↓": r"\downarrow"},
    **{"↳": r"\hookrightarrow", "¶": r"\mathparagraph", "∞": r"\infty", "≠": r"\neq"},
    **{
        char: "\\" + unicodedata.name(char).split()[-1].lower().replace("lamda", "lambda")
        for char in "αβγδεζηθικλμνξπρστυφχψω"
    },
    **{
        char: "\\" + unicodedata.name(char).split()[-1].title().replace("Lamda", "Lambda")
        for char in "ΓΔΘΛΞΠΣΥΦΨΩ"
    },
    **{"ο": "o", "ς": r"\varsigma"},
    **{
        greek: rf"\mathrm{{{latin}}}"
        for greek, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)
    },
}
_COMMANDS = _TEXT_COMMANDS | {char: f"${command}$" for char, command in _MATH_COMMANDS.items()}
# The characters that LaTeX reads from UTF-8: mostly ASCII, Latin-1 and Latin Extended-A.
_VERBATIM = re.compile("(?![«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ])[ -~¡-ſȘ-ț€…•†‡™]")
# The positions at which TeX would join two characters into a dash, a quotation mark, ¡ or ¿.
_LIGATURE = re.compile("(?<=[-–—])(?=[-–—])|(?<=['’”])(?=['’”])|(?<=[!?‘“])(?=[‘“])")

# Approximate widths in Computer Modern, relative to a digit.
_WIDTHS = {
    **dict.fromkeys(THIN_SPACE, 0.34),
    **dict.fromkeys(".,:;!'’‘|[]il", 0.56),
    **dict.fromkeys(f" {NO_BREAK_SPACE}-fj", 0.67),
    **dict.fromkeys("()_rstI", 0.79),
    **dict.fromkeys("cez", 0.89),
    **dict.fromkeys("0123456789/$*–ago", 1.0),
    **dict.fromkeys("bdhknpquvxyJS", 1.12),
    **dict.fromkeys("BEFLPZ", 1.4),
    **dict.fromkeys("m%#", 1.67),
    **dict.fromkeys("MW—→←↳…™", 2.2),
}
_DEFAULT_WIDTH = 1.56  # other capital letters, and operators


def escape_text(text: str) -> str:
    """Return the LaTeX source of `text`, after `replace_missing_glyphs`."""
    parts = _LIGATURE.split(replace_missing_glyphs(text))
    return "{}".join("".join(_COMMANDS.get(char, char) for char in part) for part in parts)


def estimate_width(text: str) -> float:
    """Estimate the width of `escape_text(text)` in print, as a multiple of a digit's."""
    return sum(_WIDTHS.get(char, _DEFAULT_WIDTH) for char in replace_missing_glyphs(text))


def replace_missing_glyphs(text: str) -> str:
    """Replace each character that pdfLaTeX cannot typeset with its code point, as in `[U+4E2D]`."""
    return "".join(
        char if char in _COMMANDS or _VERBATIM.match(char) else f"[U+{ord(char):04X}]"
        for char in unicodedata.normalize("NFC", text)
    )

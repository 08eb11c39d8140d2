"""Markdown that renders identically on GitHub and in our HTML. Plain strings are escaped."""

import re
from collections.abc import Iterable, Sequence
from math import ceil, isnan

from precis.scoring.bootstrap import Interval

MISSING = "–"  # the content of a table cell that has no value
SIGNED = "+.1f"  # the number format of a difference
TESTED = "+.2f"  # that of a tested difference, whose bounds may be near 0
# The text of a table cell that contains only numbers or an interval.
NUMERIC_CELL = re.compile(r"[<+−-]?\d[\d.,/%()+−→ -]*(to [\d.,+−-]+\)?)?")


class Markdown(str):
    """Markdown source. A notebook renders it, and `escape` returns it unchanged."""

    def _repr_markdown_(self) -> str:
        return str(self)


NOT_RUN = Markdown("Not run.")


def escape(text: object) -> Markdown:
    """Convert `text` to one line of Markdown that renders literally."""
    if isinstance(text, Markdown):
        return text
    return Markdown(re.sub(r"[\\`*_\[\]<>|$&~]", r"\\\g<0>", " ".join(str(text).split())))


def format_bold(text: object) -> Markdown:
    """Escape `text` and make it bold."""
    return Markdown(f"**{escape(text)}**")


def format_italic(text: object) -> Markdown:
    """Escape `text` and make it italic."""
    return Markdown(f"*{escape(text)}*")


def join_blocks(*blocks: str) -> Markdown:
    """Join the non-empty `blocks` with blank lines. They are not escaped."""
    return Markdown("\n\n".join(filter(None, blocks)))


def format_list(items: Iterable[str]) -> Markdown:
    """Format a bulleted list. The items are not escaped."""
    return Markdown("\n".join(f"- {item}" for item in items))


def format_nested_item(text: str, children: Iterable[str]) -> str:
    """Format an item for `format_list` that contains a list of `children`."""
    return "\n  - ".join([text, *children])


def format_table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Markdown:
    """Format a table, escaping every cell."""
    lines = [header, ["---"] * len(header), *rows]
    return Markdown("\n".join(f"| {' | '.join(map(escape, line))} |" for line in lines))


def is_numeric_column(cells: Iterable[str]) -> bool:
    """Return whether every cell that has a value matches `NUMERIC_CELL`, and any has one."""
    values = [cell.rstrip(" *") for cell in cells if cell not in ("", MISSING)]
    return bool(values) and all(map(NUMERIC_CELL.fullmatch, values))


def format_quotation(title: str, text: str) -> Markdown:
    """Format a block quote of `title` in bold and the escaped lines of `text`."""
    # Leading punctuation would otherwise start a list or a heading.
    lines = [re.sub(r"^(\d*)([-+#=.)])", r"\1\\\2", escape(line)) for line in text.split("\n")]
    # A trailing backslash is a hard line break.
    return Markdown("> " + "\\\n> ".join([format_bold(title), *filter(None, lines)]))


def format_missing_extra(extra: str) -> Markdown:
    """Format the placeholder for a table that requires `extra` in `study.extras`."""
    return Markdown(f"Not run. Add `{extra}` to `study.extras`.")


def format_interval(interval: Interval, number_format: str = ".1f", unit: str = "") -> str:
    """Format an estimate, followed by `unit`, and its bounds, as in `1.5 (1.0 to 2.0)`."""
    value, low, high = (format_number(number, number_format) for number in interval)
    return f"{value}{unit} ({'no interval' if isnan(interval.low) else f'{low} to {high}'})"


def format_number(value: float, number_format: str = ".1f") -> str:
    """Format `value` with a typographic minus sign."""
    return f"{value:{number_format}}".replace("-", "−")


def format_p_value(p_value: float) -> str:
    """Format `p_value` rounded up, which keeps its side of 0.05, or as `MISSING` if it is NaN."""
    if isnan(p_value):
        return MISSING
    return f"{max(1, ceil(round(1000 * p_value, 9))) / 1000:.3f}"


def format_percent(fraction: float) -> str:
    """Format `fraction` as a percentage, or as `MISSING` if it is NaN."""
    return MISSING if isnan(fraction) else f"{fraction:.1%}"


def format_scores(scores: Iterable[float] | None) -> str:
    """Format `scores` as in `40.2 / 17.8 / 36.7`, or as `MISSING` if they are None."""
    return MISSING if scores is None else " / ".join(f"{score:.1f}" for score in scores)

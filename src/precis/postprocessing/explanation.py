"""The output of `--explain`: a summary with the source locations of each sentence."""

from collections.abc import Sequence

from precis.postprocessing.detokenization import Sentence, normalize_for_display

CONTEXT_WORD_COUNT = 4  # on each side of a source span


def format_explanation(summary: Sequence[Sentence], article: str) -> str:
    """Format each sentence of `summary`, followed by one indented line per source span.

    Args:
        summary: Sentences whose `sources` are character offsets into `article`.
        article: The raw text that was summarized.
    """
    lines = []
    for sentence in summary:
        lines.append(sentence.text)
        lines += [f"    {_format_source_span(article, *span)}" for span in sentence.sources]
        if not sentence.sources:
            lines.append("    not copied from the article")
    return "\n".join(lines)


def _format_source_span(article: str, start: int, end: int) -> str:
    """Return the line and column of `article[start:end]`, and its bracketed text in context."""
    line_number = article.count("\n", 0, start) + 1
    line_prefix = article[:start].rpartition("\n")[2]
    line_suffix = article[end:].partition("\n")[0]
    left_context = " ".join(line_prefix.split(" ")[-CONTEXT_WORD_COUNT - 1 :])
    right_context = " ".join(line_suffix.split(" ")[: CONTEXT_WORD_COUNT + 1])
    excerpt = normalize_for_display(f"{left_context}[{article[start:end]}]{right_context}")
    return f"line {line_number}, column {len(line_prefix) + 1}: {excerpt}"

"""Assign a role to each sentence of a page, and find the tokens of it that may be printed."""

from typing import NamedTuple

from precis.layout.affixes import trim_affixes
from precis.layout.boilerplate import mark_back_matter, mark_notices
from precis.layout.caption_model import mark_probable_captions
from precis.layout.front_matter import mark_front_matter
from precis.layout.lines import has_punctuation, mark_bylines, mark_fragments, mark_headings
from precis.layout.pictures import mark_credits, mark_picture_references
from precis.layout.run_ons import mark_run_ons
from precis.layout.segments import Page, Role, build_page
from precis.layout.speakers import assign_speakers
from precis.layout.tense import mark_scene_descriptions
from precis.text.tokens import TokenizedText

__all__ = ["PageSentence", "Role", "apply_rules", "parse_page"]


class PageSentence(NamedTuple):
    """One sentence of a page.

    Attributes:
        content: The non-empty token slice that may be printed: the sentence without a dateline,
            news flag, list marker, speaker label or trailing citation marker.
        role: The function of the sentence on the page.
        paragraph_index: The index of its paragraph. Text on one line has one paragraph.
        speaker: In a transcript or interview, the name in the label of the sentence's turn, as
            written and without the colon.
        may_be_caption: Whether a body sentence is too likely to be a caption for a summary.
    """

    content: slice
    role: Role
    paragraph_index: int
    speaker: str | None = None
    may_be_caption: bool = False


def parse_page(text: TokenizedText, sentences: list[slice]) -> list[PageSentence]:
    """Return one `PageSentence` for each of `sentences`, which are token slices of `text`.

    Unless `sentences` is empty, at least one has the role `Role.BODY`.
    """
    page = build_page(text, sentences)
    mark_run_ons(page)
    apply_rules(page)
    mark_scene_descriptions(page)
    mark_probable_captions(page)
    if not any(page.iter_body()):
        _restore_body(page)
    return [
        PageSentence(
            slice(segment.start, segment.stop),
            segment.role,
            segment.paragraph_index,
            segment.speaker,
            segment.may_be_caption,
        )
        for segment in page.segments
    ]


def apply_rules(page: Page) -> None:
    """Apply the layout rules to `page`. Each one sees the roles that the earlier ones assigned."""
    trim_affixes(page)
    mark_bylines(page)
    mark_credits(page)
    mark_notices(page)
    is_punctuated = has_punctuation(page)
    assign_speakers(page, is_punctuated)
    mark_picture_references(page)
    mark_headings(page, is_punctuated)
    mark_fragments(page)
    mark_back_matter(page)
    mark_front_matter(page)


def _restore_body(page: Page) -> None:
    """Make body text of the captions, or failing that of the headings, or of every sentence."""
    roles = {segment.role for segment in page.segments}
    role = next((role for role in (Role.CAPTION, Role.HEADING) if role in roles), None)
    for segment in page.segments:
        if role in (None, segment.role):
            segment.role = Role.BODY

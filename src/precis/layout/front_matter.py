"""Find the lead: trim datelines, and mark the standfirsts and bullet summaries that precede it."""

from itertools import takewhile
from operator import attrgetter

from precis.layout.datelines import find_dateline
from precis.layout.segments import Page, Role, Segment, assign_role, count_tokens

# At most this many body sentences precede a dateline that marks the article's start.
_MAX_SENTENCES_BEFORE_DATELINE = 8


def mark_front_matter(page: Page) -> None:
    """Mark the body sentences above the article's start as headings, and trim all datelines."""
    _mark_bullet_summary(page)
    _mark_standfirst(page)
    body = list(page.iter_body())
    has_dateline = False
    for rank, segment in enumerate(body):
        is_near_top = rank <= _MAX_SENTENCES_BEFORE_DATELINE
        opens_paragraph = rank == 0 or body[rank - 1].paragraph_index != segment.paragraph_index
        if segment.speaker or not (opens_paragraph or is_near_top):
            continue
        dateline = find_dateline(page, segment, is_lead=rank == 0)
        if dateline.marks_lead and is_near_top and not has_dateline:
            _mark_preamble(body, rank)
        has_dateline |= dateline.length > 0
        segment.trim(dateline.length)


def _mark_bullet_summary(page: Page) -> None:
    body = list(page.iter_body())
    items = list(takewhile(attrgetter("is_list_item"), body))
    prose = [segment for segment in body if not segment.is_list_item]
    if count_tokens(items) < count_tokens(prose):
        assign_role(items, Role.HEADING)


def _mark_standfirst(page: Page) -> None:
    """Mark the first body block if it lies between a heading and a byline."""
    roles = [block[0].role for block in page.blocks]
    if Role.BODY not in roles:
        return
    index = roles.index(Role.BODY)
    following_roles = takewhile(lambda role: role is not Role.BODY, roles[index + 1 :])
    if Role.HEADING in roles[:index] and Role.BYLINE in following_roles:
        _mark_preamble(list(page.iter_body()), sum(other.is_body for other in page.blocks[index]))


def _mark_preamble(body: list[Segment], length: int) -> None:
    """Mark the first `length` sentences of `body`, unless they are its larger part."""
    if count_tokens(body[:length]) < count_tokens(body[length:]):
        assign_role(body[:length], Role.HEADING)

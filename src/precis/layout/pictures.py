"""Rules for picture credits, and for captions that refer to their picture."""

import re
from bisect import bisect_left

from precis.layout.affixes import measure_label
from precis.layout.datelines import find_dateline
from precis.layout.segments import Block, Page, Role, Segment, assign_role
from precis.layout.tense import is_reported
from precis.text.lexicon import load_lexicon
from precis.text.word_lists import build_word_set

MAX_CAPTION_SENTENCE_COUNT = 3

_MAX_CREDIT_LENGTH = 20  # in tokens
_MIN_CAPTION_LENGTH = 4  # in tokens

_MEDIA = (
    r"(?:photo(?:graph)?|image|picture|pic|illustration|graphic|video|screenshot|screengrab|map"
    r"|artwork|cartoon|footage|rendering|chart)s?"
)
_PICTURE_AGENCIES = build_word_set("""
    getty reuters afp ap epa efe pa alamy shutterstock istock istockphoto unsplash pexels pixabay
    flickr wikimedia bloomberg rex sipa zuma corbis nurphoto anadolu aap dpa swns handout supplied
    images photo photos photography photograph pool
""")
_CREDIT_CONNECTORS = build_word_set("via for the and of de van")
_CREDIT_LABEL = re.compile(
    rf"(?:[(\[|] )?(?:(?:\w+ )?{_MEDIA}"
    r"(?: (?:credits?|sources?|copyright))?(?: :| by| via| courtesy| from| /|(?<=source) ,| \.$)"
    r"|credits? (?::|\.\.\.)|courtesy (?:of|:)|sources? :|©(?! \d{4}))(?: |$)"
)
_BRACKETED_PREFIX = re.compile(r"\( [^()]{3,100} \) |\[ [^\[\]]{3,100} \] ")
_CAPTION_LABEL = re.compile(
    rf"(?:(?:{_MEDIA}|media) )?caption [:,-]|file (?:{_MEDIA} )?(?::|--?) |{_MEDIA} : "
    r"|(?:fig(?:ure| \.|\.)?|table|chart|exhibit|plate) [a-z]?\d+(?:\.\d+)?[a-z]? (?:[:.|]|--?)"
    rf"(?: |$)|\[ {_MEDIA} "
)

_POSITION = r"(?:left|right|cent(?:re|er)|middle|above|below|inset|top|bottom|front|rear)"
_POSITION_PHRASE = (
    rf"(?:(?:far|second|third|top|bottom|front|back|seen|shown|from|at|on|the) ){{0,3}}{_POSITION}"
)
_POSITION_IN_BRACKETS = re.compile(
    rf"\( (?:[^()]{{1,60}} , )?(?:{_POSITION_PHRASE} (?:[),]|and|with|in|is|to right)"
    rf"|l (?:\)|- r|to r)|{_MEDIA} (?::|by|/))"
    r"|\( [^()]{0,60}(?:shown|illustrated|circled|photographed|impression|getty images) \)"
)
_POSITION_IN_COMMAS = re.compile(rf"(\S+) , {_POSITION_PHRASE} (?:[,.]|with|in \d)(?! right| left)")
_PICTURED = re.compile(r"(?:[(,]|\( [^()]{1,60}|\b(?:is|are)) pictured\b")
_PICTURE_PHRASE = re.compile(
    r"\b(?:in this (?:\S+ ){0,8}(?:photo|photograph|image|picture|illustration|grab)\b(?! -)"
    r"|(?:file|stock|library|handout) (?:photo|image|picture) [.)]|(?:seen|shown|pictured) here"
    r"|from left(?: to right)? [,:)]|(?:hide|toggle) caption"
    r"|(?:is|are) (?:seen|shown) (?:above|below|left|right) \.)"
    r"|, (?:shown|seen|photographed) (?:in (?:\w+ )?\d{4}|on \w+day|last \w+) ,"
    rf"|(?:--|\|) {_MEDIA} :"
)
_PICTURE_OPENING = re.compile(
    rf"(?:pictured\b|(?:above|below|left|inset|clockwise)(?: left| right| from top)? [,:]"
    rf"|(?:right|top|bottom) :|(?:this|these|the above) (?:\S+ ){{0,7}}{_MEDIA} "
    r"(?:\S+ ){0,12}shows?\b|an? (?:aerial |general |drone )?view (?:of|shows)"
    r"|the (?:above|following) (?:photo|image|picture)"
    r"|an artist 's (?:impression|rendering)|an undated )"
)
# A sentence without any of these words matches none of the patterns for picture references.
_REFERENCE_WORDS = build_word_set("""
    left right centre center middle above below inset top bottom front rear l shown illustrated
    circled photographed pictured photo photograph image picture illustration grab seen caption
    impression images pic
""")
_PROVENANCE_WORDS = build_word_set("provided released undated handout courtesy satellite file")
# These adjectives label a claim, not a picture.
_VERDICTS = build_word_set("""
    true false wrong correct misleading fake alleged unconfirmed unverified debunked disputed
    important first second third last next
""")


def mark_credits(page: Page) -> None:
    """Mark each credit, and the caption to which it belongs."""
    for index, block in enumerate(page.blocks):
        for position, segment in enumerate(block):
            if len(segment.words) > _MAX_CREDIT_LENGTH and segment.words[0] not in "([":
                continue
            prefix = _BRACKETED_PREFIX.match(segment.normalized)
            if prefix and _is_credit(page, segment, prefix[0].count(" ")) and (position or index):
                # The splitter joined the credit to the next sentence.
                segment.trim(prefix[0].count(" "))
            elif _is_credit(page, segment, len(segment.words)) or (
                position and index + 1 < len(page.blocks) and _is_bare_name(page, segment)
            ):
                segment.role = Role.CREDIT
            else:
                continue
            if position and find_dateline(page, block[0], is_lead=True).marks_lead:
                continue
            if segment.words[0] not in ("source", "sources") or position:
                caption = block[:position] or _find_adjacent_caption(page, index)
                is_short_block = len(caption) <= MAX_CAPTION_SENTENCE_COUNT
                assign_role(caption if is_short_block else caption[-1:], Role.CAPTION)


def mark_picture_references(page: Page) -> None:
    """Mark the captions that have a caption's label, or that refer to their picture."""
    for index, block in enumerate(page.blocks):
        first = block[0]
        if label := _CAPTION_LABEL.match(first.normalized):
            is_label_only = len(block) == 1 and label.end() >= len(first.normalized) - 1
            assign_role(block, Role.CAPTION)
            if is_label_only and index + 1 < len(page.blocks):
                assign_role(page.blocks[index + 1], Role.CAPTION)
    lead = next((segment for segment in page.iter_body() if segment.terminator), None)
    for block in page.blocks:
        for segment in block:
            # A flattened line needs no further evidence.
            if segment.has_detached_period:
                continue
            if segment.is_body and _has_picture_reference(page, segment, segment is lead):
                is_short_block = len(block) < MAX_CAPTION_SENTENCE_COUNT and block[0] is not lead
                assign_role(block if is_short_block else [segment], Role.CAPTION)
        if ":" in block[0].word_set and not page.is_pretokenized and _has_caption_label(block):
            assign_role(block, Role.CAPTION)


def _is_credit(page: Page, segment: Segment, length: int) -> bool:
    """Return whether the first `length` tokens of `segment` are a credit."""
    words = segment.words[:length]
    if length > _MAX_CREDIT_LENGTH or (words[0] == "(" and length == 3):  # as in "(Reuters)"
        return False
    label = _CREDIT_LABEL.match(segment.normalized)
    has_agency = not _PICTURE_AGENCIES.isdisjoint(words)
    has_employer = "/" in words or words[2:4] == ["for", "the"]
    if not (label or has_agency or has_employer):
        return False
    if not page.has_case:
        return words[0] in "([" and bool(label or (has_agency and has_employer))
    names = page.list_cased_words(segment, length)[len(label[0].split()) if label else 0 :]
    common_word_count = sum(word.islower() and word not in _CREDIT_CONNECTORS for word in names)
    if label:
        is_explicit = words[0] in "([" or ":" in label[0]
        return common_word_count <= 2 * is_explicit
    if common_word_count or words[0] == "by":
        return False
    return sum(map(str.isalpha, words)) > 2 - has_agency if has_employer else length <= 3


def _is_bare_name(page: Page, segment: Segment) -> bool:
    """Return whether `segment` is names without a terminator, unlike "(AP)" or "(Lee 2020)"."""
    if not page.has_case or segment.terminator:
        return False
    words = page.list_cased_words(segment, _MAX_CREDIT_LENGTH)
    has_other_words = any(word.islower() or word.isdigit() for word in words)
    return sum(map(str.isalpha, words)) > 1 and not has_other_words


def _find_adjacent_caption(page: Page, index: int) -> Block:
    """Return the caption next to the credit that starts block `index`, or an empty block."""
    previous, following = (
        page.blocks[other] if 0 <= other < len(page.blocks) and _can_be_caption(page, other) else []
        for other in (index - 1, index + 1)
    )
    if not page.has_paragraphs or (previous and _is_attached_line(page, page.blocks[index][0])):
        return previous
    # A picture may have no caption, and a caption is more often above its credit than below.
    for block in (previous, following):
        if block and (not block[-1].terminator or _CAPTION_LABEL.match(block[0].normalized)):
            return block
    for block in (previous, following):
        if block and not is_reported(block[0]):
            return block
    return previous if _CREDIT_LABEL.match(page.blocks[index][0].normalized) else []


def _can_be_caption(page: Page, index: int) -> bool:
    block = page.blocks[index]
    return (
        len(block) <= MAX_CAPTION_SENTENCE_COUNT
        and len(block[0].words) >= _MIN_CAPTION_LENGTH
        and block[0].role in (Role.BODY, Role.CAPTION)
        and not find_dateline(page, block[0], is_lead=True).marks_lead
    )


def _is_attached_line(page: Page, segment: Segment) -> bool:
    """Return whether no empty line precedes `segment`, on a page that has empty lines."""
    line_starts = page.text.line_starts  # An empty line repeats the next line's start.
    index = bisect_left(line_starts, segment.start)
    return line_starts[index + 1 : index + 2] != [segment.start] and page.has_empty_lines


def _has_picture_reference(page: Page, segment: Segment, is_lead: bool) -> bool:
    text = segment.normalized
    if _PICTURE_OPENING.match(text):
        # "This video shows the moment when" is a common lead, unless it credits the picture.
        is_pointer = segment.words[0] in ("this", "these")
        return not (is_lead and is_pointer and _PROVENANCE_WORDS.isdisjoint(segment.word_set))
    if _REFERENCE_WORDS.isdisjoint(segment.word_set):
        return False
    if ("(" in text and _POSITION_IN_BRACKETS.search(text)) or _PICTURE_PHRASE.search(text):
        return True
    if "pictured" in segment.word_set and _PICTURED.search(text):
        # A lead may point to the page's main picture.
        return page.is_pretokenized or not (is_lead and "( pictured" in text)
    match = _POSITION_IN_COMMAS.search(text)
    if not match:
        return False
    # A name or an age precedes the position, unlike in "They packed, left, and never returned".
    previous_token = page.text.tokens[segment.start + text.count(" ", 0, match.start())]
    return not (page.has_case and previous_token.cased.islower())


def _has_caption_label(block: Block) -> bool:
    """Return whether `block` has an adjective as its label, as in "Tragic:" or "Happier times:"."""
    first = block[0]
    length = measure_label(first.words)
    if not length or first.is_list_item or first.speaker or first.words[0] in _VERDICTS:
        return False
    tag = load_lexicon().get(first.words[0])
    is_adjective = tag == "JJR" or (length == 2 and tag in ("JJ", "VBN", "VBD"))
    return is_adjective and len(block) <= MAX_CAPTION_SENTENCE_COUNT

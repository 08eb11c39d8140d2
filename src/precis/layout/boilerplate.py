"""Text about the publication instead of its subject: prompts, notices and back matter."""

import re

from precis.layout.segments import Block, Page, Role, Segment, assign_role
from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.word_lists import SPEECH_VERBS, build_word_set

_MAX_NOTICE_SENTENCE_COUNT = 4
_MAX_HEADING_LENGTH = 10  # in tokens
_MAX_BIOGRAPHY_DISTANCE = 3  # in sentences, from the end of the page or from a disclaimer

_DOCUMENT = (
    r"(?:article|story|post|piece|column|essay|commentary|interview|transcript|content"
    r"|page|report(?= (?:was|has been) (?:updated|corrected|originally|first)))"
)
# These start a notice, which extends to the end of its paragraph.
_NOTICE_OPENING = re.compile(
    r"(?:[(\[*] |(?:note|warning) : )?(?:"
    r"(?:(?:editor|author|publisher)s? '?s? ?note|note to (?:editors|readers)|corrections?"
    r"|clarification|disclaimer|disclosure|(?:content|trigger) warning|related(?: \w+)?|tags"
    r"|recommended|(?:read|see|watch|listen)(?: (?:more|also|next|this|now))?|also (?:read|see)"
    r"|more(?: (?:from|on)(?: \S+){1,4})?|do n't miss|sponsored|filed under"
    r"|(?:\w+ )?(?:contacts?|[ei]nquiries)) (?::|\||--)"
    r"|about (?:[a-z&]\S* ){1,4}:|for immediate release|embargoed\b"
    r"|(?:advertisement|(?:sponsored|paid|promoted) \w+|loading(?: \w+)?)(?: \W|$)"
    r"|read (?:more|next) - |scroll down\b|skip to \w+ content"
    r"|(?:story|article|content) continues\b|continue reading\b"
    r"|(?:copyright|©|\( c \)) (?:© |\( c \) )?(?:\S+ )?\d{4}"
    r"|(?:additional |with )?(?:files from "
    r"|(?:reporting|editing|writing|written|edited|compiled|translated) by )"
    r"(?![^,]{1,60} , (?:the|it|a) )(?!.* (?:shows?|showed|found|has|suggests?|revealed) )"
    rf"|(?:an? (?:\w+ )?version of )?this (?:\w+ )?{_DOCUMENT} (?:\S+ ){{0,6}}?"
    r"(?:updated|corrected|amended|edited|(?:re)?published|appeared|appears|misstated|incorrectly"
    r"|produced|sponsored|condensed|contains?|not available|unavailable)\b"
    r"|this is a (?:developing|breaking)(?: news)? story"
    r"|if you (?:or (?:someone|a loved)|(?:have been|are) affected|(?:buy|purchase) \w+ through)"
    r"|by (?:continuing|clicking|using|signing|subscribing|submitting)\b.{0,120} you "
    r"(?:agree|accept|consent)"
    r"|(?:got|have|do you have) an? (?:news )?(?:tip|story)\b|thanks? (?:you )?for reading"
    r"|never miss an? |already (?:a (?:subscriber|member)|have an account)|for confidential support"
    r"|(?:like|enjoy(?:ed|ing)?) (?:this (?:article|story|post)|what you)"
    r")"
)
_NOTICE_PHRASE = re.compile(
    r"contributed (?:(?:reporting |research )?to (?:this|the) (?:report|story|article)"
    r"|(?:additional )?(?:reporting|research)|from (?:\S+ ){1,4}\.$)|press contributed \.$"
    r"|©|all rights reserved|(?:views|opinions) expressed (?:\S+ ){0,8}(?:own|those of|his|hers)"
    r"|(?:contain|include|are|constitute|these|such|any)s? (?:\S+ ){0,2}forward - looking"
    r"|is a registered trademark|not responsible for (?:the content of )?external"
    r"|(?:do|does) not necessarily (?:reflect|represent) (?:the (?:views|opinions)|those)"
    r"|may not be (?:published|reproduced)|click(?:ing)? here|»$"
    r"|(?:earn|receive) (?:an? )?(?:small |affiliate )+commission|we may (?:earn|receive)"
    r"|can be (?:reached|contacted) (?:at|on|by|via)"
)
_NOTICE_WORDS = build_word_set("""
    contributed reserved expressed forward trademark necessarily published reproduced click
    © » clicking commission earn receive reached contacted external
""")

# A prompt addresses the reader, and names a feature of the site or a way to get in touch.
_IMPERATIVE = re.compile(
    r"(?:[(\[] )?(?:(?:to|for|if you|want) [^,]{3,90} , |for (?:more|further) \w+ )?"
    r"(?:please |you can (?:also )?)?"
    r"(?:(?:subscribe|click|tap|follow|download|visit|read|watch|listen|donate|enable|unlock)"
    r" (?!- |(?:is|was|has|are|were|of)\b)"
    r"|(?:see|sign|share|join|register|log|get|receive|e - mail|email|call|contact|send|support"
    r"|become|check|learn|find|accept|manage|disable|upgrade|stay|keep|catch|discover|explore"
    r"|tell|let|leave|add|view|go|head|write|reach|connect|create|turn|consider|help|make|start) "
    r"(?:us|our|this|your|more|up|here|now|out|the|an?|all|it|me|him|her|to|in|on|with|what"
    r"|informed|independent|local|unlimited|full|breaking|\w+ing)\b"
    r"|(?:like|find) us\b|(?:contact|email|call) (?=.*(?:@|\d{3})))"
)
_SITE_FEATURE = re.compile(
    r"\b(?:newsletters?|inbox|subscri\w+|cookies?|app|podcast|facebook|twitter|instagram|whatsapp"
    r"|tiktok|youtube|linkedin|telegram|on x|website|link|javascript|ad (?:- )?blocker|journalism"
    r"|newsroom|headlines|helpline|hotline|sign up|in touch|the comments|more information"
    r"|(?:read|learn|find out|see) more|free (?:trial|account)|here \W*$|www\.|https?://"
    r"|\w+\.(?:com|org|net|gov|uk)|\d{3} (?:- )?\d{3,4}"
    r"|(?:our|us|this|latest|more|top|full|daily|live|breaking) (?:\S+ ){0,4}"
    r"(?:articles?|stor(?:y|ies)|coverage|news|updates|alerts|video|gallery|e - mail|email))\b|@"
)
_PUBLISHER_VOICE = re.compile(
    r"\b(?:(?:we|site|website|partners)(?: \S+){0,4} uses? (?:\S+ ){0,2}cookies"
    r"|our (?:\S+ ){0,2}(?:newsletters?|journalism|(?:privacy|cookie) (?:policy|notice))"
    r"|your (?:inbox|browser (?:does|is)|ad blocker|cookie"
    r"|(?:\w+ )?subscription (?:helps|supports))"
    r"|you (?:\S+ ){1,6}(?:free (?:articles?|stories)|unsubscribe|ad blocker)"
    r"|we (?:and our partners|(?:value|respect|care about) your privacy)"
    r"|(?:available|exclusive) (?:only )?to subscribers)"
)
_PUBLISHER_WORDS = build_word_set("""
    cookies cookie newsletter newsletters journalism privacy inbox browser blocker subscription
    subscribers free unsubscribe partners
""")
_BIOGRAPHY = re.compile(
    r"(?:\S+ ){2,4}is (?:an?|the) (?:\S+ ){0,5}(?:writer|reporter|correspondent|columnist|editor"
    r"|journalist|contributor|professor|lecturer|fellow|author|analyst|critic)\b"
    r"|the (?:writer|author) is |(?:\S+ ){2,3}(?:covers|writes about|reports on) .{3,80} for "
)

_BACK_MATTER_HEADING = re.compile(
    r"(?:references|bibliography|works cited|sources|(?:foot|end)notes|citations"
    r"|see also|external links|further reading|acknowledge?ments?|disclaimer|(?:\d+ )?comments"
    r"|notes? (?:to|for) (?:the )?editors?|(?:\w+ ){0,3}(?:contacts?|[ei]nquiries)(?: \w+)?"
    r"|(?:investor|media) relations|.*(?:forward - looking|safe harbou?r|cautionary).*"
    r"|about (?:us|the (?:authors?|writer|company)))(?: :)?"
)
_LINKS_HEADING = re.compile(
    r"(?:(?:related|recommended|trending|most (?:read|popular|viewed))(?: \w+){0,2}"
    r"|read (?:more|next)|more (?:from|on) .*|more stories|you (?:may|might) (?:also )?like)(?: :)?"
)
_END_MARKER = re.compile(r"# # #|\W*(?:ends?|30)\W*")
_REFERENCE_ENTRY = re.compile(
    r"(?:\[ \d+ \]|\^|↑) "
    r"|[\w']+ (?:- \w+ )?, (?:(?:[a-z]\.){1,3} ){1,3}(?:[,&(]|and |et al).{0,200}\b(?:19|20)\d\d"
)


def mark_notices(page: Page) -> None:
    """Mark prompts, legal and editorial notices, contributor notes, table rows and references."""
    for block in page.blocks:
        first = block[0]
        if _NOTICE_OPENING.match(first.normalized) or (
            page.has_paragraphs and _REFERENCE_ENTRY.match(first.normalized)
        ):
            assign_role(block[:_MAX_NOTICE_SENTENCE_COUNT], Role.BOILERPLATE)
            continue
        notices = [segment for segment in block if segment.is_body and _is_notice(segment)]
        if notices and len(block) <= _MAX_NOTICE_SENTENCE_COUNT:
            if any(map(_has_speech, block)):
                notices = [segment for segment in notices if segment is block[-1]]
            elif notices[0] is first:
                notices = block
            else:
                notices += [segment for segment in block if _is_part_of_prompt(segment)]
        assign_role(notices, Role.BOILERPLATE)
    _mark_biographies(page)


def mark_back_matter(page: Page) -> None:
    """Mark the sections that follow the article, such as `References` or `About Acme`."""
    if not page.has_paragraphs:
        return
    has_body = is_back_matter = is_link_list = False
    for index, block in enumerate(page.blocks):
        first = block[0]
        if _END_MARKER.fullmatch(first.normalized) and 2 * index >= len(page.blocks):
            assign_role([s for later in page.blocks[index:] for s in later], Role.BOILERPLATE)
            return
        if len(block) == 1 and len(first.words) <= _MAX_HEADING_LENGTH:
            if has_body and _is_back_matter_heading(page, index):
                is_back_matter = True
            elif first.role is Role.HEADING and not any(map(str.isdigit, first.words[1:])):
                is_back_matter = False
            if _LINKS_HEADING.fullmatch(first.normalized):
                is_link_list = True
                first.role = Role.BOILERPLATE
                continue
        is_link_list &= first.is_list_item or (len(block) == 1 and first.terminator != ".")
        if is_back_matter or is_link_list:
            assign_role(block, Role.BOILERPLATE)
        has_body |= first.is_body


def _is_notice(segment: Segment) -> bool:
    text = segment.normalized
    is_table_row = "|" in segment.word_set and (text.count("|") > 1 or text[0] == "|")
    if is_table_row or not any(map(str.isalpha, text)):
        return True
    is_notice = (
        (not _NOTICE_WORDS.isdisjoint(segment.word_set) and _NOTICE_PHRASE.search(text))
        or (_IMPERATIVE.match(text) and _SITE_FEATURE.search(text))
        or (not _PUBLISHER_WORDS.isdisjoint(segment.word_set) and _PUBLISHER_VOICE.search(text))
    )
    return bool(is_notice) and not _has_speech(segment)


def _is_part_of_prompt(segment: Segment) -> bool:
    """Return whether `segment`, which shares a short paragraph with a prompt, belongs to it."""
    return (
        segment.terminator in ("?", "!")
        or not {"you", "your", "our"}.isdisjoint(segment.word_set)
        or bool(_BIOGRAPHY.match(segment.normalized))
    )


def _has_speech(segment: Segment) -> bool:
    return segment.words[0] in NORMALIZED_QUOTES or not SPEECH_VERBS.isdisjoint(segment.word_set)


def _mark_biographies(page: Page) -> None:
    """Mark an author's biography that ends the page, or that precedes a disclaimer."""
    body_indices = [index for index, segment in enumerate(page.segments) if segment.is_body]
    distance = _MAX_BIOGRAPHY_DISTANCE
    for index in {*body_indices[:1], *body_indices[distance:][-distance:]}:
        if not _BIOGRAPHY.match(page.segments[index].normalized):
            continue
        following: Block = page.segments[index : index + distance]
        if index == body_indices[0]:
            if any("expressed" in other.word_set and not other.is_body for other in following):
                assign_role(following[:1], Role.BYLINE)
        elif index == body_indices[-1] or not page.has_paragraphs:
            assign_role(following[:1], Role.BYLINE)
        elif page.segments[index - 1].paragraph_index != following[0].paragraph_index:
            assign_role(page.blocks[following[0].paragraph_index], Role.BYLINE)


def _is_back_matter_heading(page: Page, index: int) -> bool:
    heading = page.blocks[index][0]
    if _BACK_MATTER_HEADING.fullmatch(heading.normalized):
        return heading.terminator in ("", ":")
    # The section "About Acme" starts with that name, unlike "About the survey".
    words = heading.words
    if words[0] != "about" or index + 1 == len(page.blocks) or len(words) < 2:
        return False
    is_name = words[1] != "the" or page.text.tokens[heading.stop - 1].cased.istitle()
    return is_name and not heading.is_body

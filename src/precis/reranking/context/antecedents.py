"""Backward references: connectives, pronouns, definite descriptions and surnames."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from precis.reranking.context.body import BodySentence, compute_stem, get_tag
from precis.text.lexicon import load_lexicon
from precis.text.word_lists import build_word_set

MAX_REFERENCE_CHAIN = 6  # in sentences
MAX_REFERENCE_START = 8  # A later demonstrative may refer to something in its own sentence.
MAX_EPITHET_LENGTH = 3  # in tokens
MAX_SUBJECT_START = 5  # A name that starts after this token index is not the subject.

_TIME_NOUN = r"(?:(?:week|month|year|morning|afternoon|evening|season|summer|winter|spring)\w*)"
_DURATION = r"(?:(?:moment|second|minute|hour|day|week|month|year)s?)"
# The sentence continues, qualifies or points at the one before it.
_CONTINUATION = re.compile(
    rf"""(?:["'(]\ )?(?:
        but|however|yet|instead|nor|or|so(?!\ far)|then|thus|therefore|hence|consequently|otherwise
      | nevertheless|nonetheless|even\ so|except|because|which|as\ a\ result|in\ (?:response|turn)
      | (?:by|in)\ (?:contrast|comparison)|on\ the\ other\ hand|for\ (?:example|instance)
      | yes|no\ [,.]|for\ although|(?:since|until|by|back)\ (?:then|that)|afterwards?|later
      | at\ (?:the|that)\ (?:same\ )?time|within\ (?:\S+\ ){{0,3}}{_DURATION}
      | (?:\S+\ ){{0,3}}{_DURATION}\ (?:later|earlier)
      | the\ (?:next|following|previous)\ (?:day|night|{_TIME_NOUN})
      | (?:\w+\ ){{0,2}}?(?:this|these|those|such)(?!\ (?:{_TIME_NOUN}|who|as)\ )
      | (?:(?:in|on|at|for|after|with|despite)\ )?that
      | the\ (?:former|latter|other|rest|same)(?=\ [a-z]+(?:s|ed)\ |\ ,)|others|both|neither|none
      | another|each|one\ of\ them
    )\ """,
    re.VERBOSE,
)
# A demonstrative or a relative time early in the sentence, outside any quotation.
_EARLY_REFERENCE = re.compile(
    rf"""(?:[^\s"']+\ ){{1,{MAX_REFERENCE_START}}}?(?:
        (?:this|these|those)(?!\ (?:{_TIME_NOUN}|who|that|as|with|in|of|country)\ )
      | ,\ that\ (?:is|was|'s|means|meant|would|will|could|has)|had\ already|at\ the\ time
    )\ """,
    re.VERBOSE,
)
_SPEAKER_EPITHET = re.compile(
    r"""["'] (?:said|says|added|adds) the """
    r"""|[,?!] ["'] the (?:\S+ ){1,7}(?:said|says|added|adds|told) """
    r"|the \d+ - year - old "
)
_CONTRAST = re.compile(r"(?:but|yet|however) ")
_EXPLETIVE_IT = re.compile(
    r"it (?:comes|came|follows|emerged|seems|appears) "
    r"|it (?:is|was|'s|has been|has|will be|would be|remains) (?:\w+ ){1,3}?(?:that|to|whether|if) "
    r"|it (?:is|was|'s) (?:\w+ )?(?:understood|believed|thought|unclear|claimed|alleged|hoped) "
)
_PERSONAL_PRONOUNS = build_word_set("he him his she her hers")
_OTHER_PRONOUNS = build_word_set("it its they them their")
_PERSON_NOUN = re.compile(
    r"\w*(?:[^w]er|or|ist|ian|ess|man|dent|dant|ee)|old|boy|girl|child|teen|star|ace|boss|chief|wife"
    r"|husband|son|judge|victim|suspect|model|coach|pilot|nurse|veteran|forward|pair|couple|duo"
)
_LOCATIVE_PREPOSITIONS = build_word_set("in at on from near across of")
_NOUN_PHRASE_TAGS = ("NN", "JJ", "CD")


def find_antecedents(body: Sequence[BodySentence], index: int) -> Iterator[int]:
    """Yield the indices of the sentences that `body[index]` refers to."""
    sentence = body[index]
    if not index:
        # A lead that the next sentence turns against only sets the scene.
        yield from (1,) if len(body) > 1 and _CONTRAST.match(body[1].text) else ()
        return
    if continues_previous_sentence(sentence) or _EARLY_REFERENCE.match(sentence.text):
        yield index - 1
    if refers_to_person(sentence):
        yield find_person_antecedent(body, index)
    elif has_unresolved_pronoun(sentence):
        yield index - 1
    elif (introduction := _find_subject_introduction(body, index)) is not None:
        yield introduction
    elif _is_topic_implicit(body, index):
        yield index - 1
    if _has_object_pronoun(sentence) and not refers_to_person(sentence):
        yield index - 1
    yield from find_name_introductions(body, index)


def continues_previous_sentence(sentence: BodySentence) -> bool:
    """Return whether `sentence` starts with a connective or a demonstrative."""
    return bool(_CONTINUATION.match(sentence.text))


def has_unresolved_pronoun(sentence: BodySentence) -> bool:
    """Return whether a third-person pronoun precedes every noun that it could refer to."""
    if _has_unresolved_personal_pronoun(sentence):
        return True
    prefix = takewhile(lambda word: not get_tag(word).startswith("NN"), sentence.words)
    pronouns = [word for word in prefix if word in _OTHER_PRONOUNS]
    return bool(pronouns) and not (pronouns == ["it"] and _EXPLETIVE_IT.search(sentence.text))


def refers_to_person(sentence: BodySentence) -> bool:
    """Return whether a pronoun, or an epithet such as "The Dane", replaces a person's name."""
    if _has_unresolved_personal_pronoun(sentence):
        return True
    epithet = _SPEAKER_EPITHET.search(sentence.text)
    if epithet and not _has_name_before(sentence, sentence.text.count(" ", 0, epithet.start())):
        return True
    subject = _find_definite_subject(sentence)
    if not subject:
        return False
    is_demonym = [name.words for name in sentence.names[:1]] == [tuple(subject)] == [(subject[0],)]
    is_epithet = "-" in subject or bool(_PERSON_NOUN.fullmatch(subject[-1]))
    return is_demonym or (is_epithet and subject[-1] not in sentence.name_words)


def find_person_antecedent(body: Sequence[BodySentence], index: int) -> int:
    """Return the index of the sentence that introduces the person whom `body[index]` refers to."""
    subject = _find_definite_subject(body[index])
    if subject and "-" not in subject and compute_stem(subject[-1]) in body[0].stems:
        return 0
    chain_start = max(index - MAX_REFERENCE_CHAIN, 0)
    antecedent = index - 1
    while antecedent > chain_start and _keeps_subject(body[antecedent]):
        antecedent -= 1
    return 0 if has_same_subject(body[0], body[antecedent]) else antecedent


def has_same_subject(first: BodySentence, second: BodySentence) -> bool:
    """Return whether the first name of `first` is the subject of `second`."""
    if not (first.names and second.names) or second.names[0].start > MAX_SUBJECT_START:
        return False
    return first.names[0].words[-1] == second.names[0].words[-1]


def changes_subject(sentence: BodySentence, antecedent: BodySentence) -> bool:
    """Return whether a reader would resolve a pronoun after `sentence` to another person."""
    has_named_subject = bool(sentence.names) and sentence.names[0].start <= MAX_SUBJECT_START
    return has_named_subject and not (
        has_same_subject(antecedent, sentence) or refers_to_person(sentence)
    )


def find_name_introductions(body: Sequence[BodySentence], index: int) -> Iterator[int]:
    """Yield the first mention of each bare surname or unfamiliar name in `body[index]`."""
    for start, (surname, *other_words) in body[index].names:
        is_location = start > 0 and body[index].words[start - 1] in _LOCATIVE_PREPOSITIONS
        if other_words or is_location:
            continue
        first_mention = next(i for i, sentence in enumerate(body) if surname in sentence.words)
        names = body[first_mention].names
        has_full_name = any(surname in name.words[1:][-1:] for name in names)
        is_unknown = surname.title() not in load_lexicon()
        if first_mention < index and (has_full_name or is_unknown):
            yield first_mention


def _has_unresolved_personal_pronoun(sentence: BodySentence) -> bool:
    words = sentence.words
    if _PERSONAL_PRONOUNS.isdisjoint(words):
        return False
    prefix = list(takewhile(lambda word: word not in _PERSONAL_PRONOUNS, words))
    is_speech_tag = words[0] in "\"'" and prefix[-1:] == words[:1]
    return is_speech_tag or not (
        _has_name_before(sentence, len(prefix)) or _has_person_noun(prefix)
    )


def _has_object_pronoun(sentence: BodySentence) -> bool:
    """Return whether "him" or "her" is a second person, as in "Reed said he had met her"."""
    words = set(sentence.words)
    has_both = ("he" in words and "her" in words) or ("she" in words and "him" in words)
    return has_both and len(sentence.names) < 2


def _has_name_before(sentence: BodySentence, end: int) -> bool:
    """Return whether a name that is not a location or in direct speech starts before `end`."""
    words = sentence.words
    if words[0] in "\"'":
        return False
    return any(
        start < end and not (start and words[start - 1] in _LOCATIVE_PREPOSITIONS)
        for start, _ in sentence.names
    )


def _has_person_noun(words: Sequence[str]) -> bool:
    return any(get_tag(word) == "NN" and _PERSON_NOUN.fullmatch(word) for word in words)


def _keeps_subject(sentence: BodySentence) -> bool:
    """Return whether `sentence` introduces no one, or is itself about "him" or "her"."""
    return refers_to_person(sentence) or not (sentence.names or _has_person_noun(sentence.words))


def _find_definite_subject(sentence: BodySentence) -> list[str]:
    """Return the words after an initial "The", unless "of" or a name then identifies them."""
    words = sentence.words
    start = _find_main_clause(words) + 1
    if words[start - 1] != "the":
        return []
    end = start
    while end < len(words) and (
        "-" in words[end - 1 : end + 1]
        or end == start
        or (get_tag(words[end]).startswith(_NOUN_PHRASE_TAGS) and words[end][0].isalnum())
    ):
        end += 1
    is_identified = words[end : end + 1] == ["of"] or any(
        name.start + len(name.words) == end and len(name.words) > 1 for name in sentence.names
    )
    return [] if is_identified else words[start:end]


def _find_main_clause(words: Sequence[str]) -> int:
    """Return the index after a fronted adjunct such as "On Monday,", or 0."""
    prefix = words[:MAX_REFERENCE_START]
    is_fronted = get_tag(words[0]) in ("IN", "RB", "CC") and "the" in prefix
    if is_fronted and get_tag(words[0]) != "IN" and words[1] == "the":
        return 1
    return prefix.index(",") + 1 if is_fronted and "," in prefix[:-1] else 0


def _find_subject_introduction(body: Sequence[BodySentence], index: int) -> int | None:
    """Return the first sentence that mentions the head noun of a subject such as "The study".

    If none does, a short subject without a name describes something in the previous sentence.
    """
    subject = _find_definite_subject(body[index])
    if not (subject and (stem := compute_stem(subject[-1]))):
        return None
    is_epithet = len(subject) <= MAX_EPITHET_LENGTH and body[index].name_words.isdisjoint(subject)
    mentions = (other for other in range(index) if stem in body[other].stems)
    return next(mentions, index - 1 if is_epithet else None)


def _is_topic_implicit(body: Sequence[BodySentence], index: int) -> bool:
    """Return whether only the previous sentence of its paragraph says what the sentence is about.

    That is so if it has no name, and no content word of the lead.
    """
    sentence = body[index]
    is_paragraph_start = sentence.paragraph_index != body[index - 1].paragraph_index
    return not (is_paragraph_start or sentence.names or sentence.stems & body[0].stems)

"""Statements that the article does not assert: denied claims, allegations and other frames."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from precis.reranking.context.antecedents import has_same_subject, refers_to_person
from precis.reranking.context.body import BodySentence
from precis.reranking.context.speech import ATTRIBUTION_WORDS, find_turn

MAX_SCOPE = 6  # The most sentences between a claim and its correction, or in a frame.
MAX_DISTANCE = 60  # The most sentences between an allegation and its outcome.
DEFAULT_SCOPE = 3  # The sentences that a correction covers if nothing marks the claim's start.
MAX_CORRECTION_LENGTH = 30  # in tokens
MAX_SHORT_CORRECTION_LENGTH = 14  # in tokens, for a correction that only its form identifies


def _compile_words(pattern: str) -> re.Pattern[str]:
    """Compile a pattern for whole tokens of `BodySentence.text`, in which "_" is a space."""
    return re.compile(rf"(?<!\S)(?:{''.join(pattern.split()).replace('_', ' ')}) ")


_CLAIM_NOUN = r"""(?:claim|allegation|accusation|charge|count|rumou?r|report|story|stories|case
    |suggestion|assertion|theory|figure|post|video|conviction|complaint|suit|lawsuit|idea)s?"""
_ACCUSATION = _compile_words(r"""
    accus\w+|alleg\w+|arrest\w*|charged|charges|suspect\w*|suspicion|prosecut\w+|indict\w+|sued
    |convict\w+|lawsuit|on_trial|detained|questioned|jailed|sentenced
    |investigat\w+|blamed|testified
    |(?:court|jury|jurors)_(?:heard|w\w+_told)|told_(?:the_)?(?:court|jury|jurors)
""")
_HEARSAY = _compile_words(r"""
    claim\w*|rumou?r\w*|reportedly|supposedly|purport\w+|speculat\w+|viral|said_to|reports?_that
""")
_DENIAL = _compile_words(rf"""
    (?<!was_)(?<!were_)(?<!been_)(?<!be_)den(?:y|ies|ied|ying|ial)(?!_(?:by|him|her|them|if)_)
    |refut\w+|rebut\w+
    |(?:reject|dismiss|disput|contest|retract|withdr)\w+_(?:\S+_){{0,3}}
    (?:{_CLAIM_NOUN}|this|that|it|them)|not_guilty|(?:is|are|was|were)_innocent|innocence|debunk\w+|disprov\w+
    |untrue|baseless|unfounded|groundless|fabricat\w+|hoax|discredited
    |no_(?:\w+_)?(?:evidence|truth|basis|proof|such|record)
    |(?:not|n't|never)_(?:\w+_)?(?:true|the_case|correct|accurate|real|genuine|happened|happen_[.])
    |(?:is|are|was|were|'s|to_be|been|proved)_(?:\w+_){{0,2}}(?:false|fake|faked|wrong|mistaken
    |incorrect|inaccurate|misleading|nonsense|rubbish|bogus|myth|lie|lies|fiction|invented|made_up
    |doctored|staged|satire|joke|prank|scam)
""")
_OUTCOME = _compile_words(rf"""
    acquit\w+|exonerat\w+|vindicat\w+|absolved|pardoned|overturn\w+|quash\w+|cleared|on_appeal
    |clear\w*_(?:him|her|them)|found_(?:\w+_){{0,3}}not_guilty|without_(?:any_|being_)?charge\w*
    |{_CLAIM_NOUN}_(?:\w+_){{1,6}}(?:dropped|dismissed|thrown_out|withdrawn|collapsed|set_aside)
    |(?:drop|dismiss|thr[eo]w|withdr)\w*_(?:\w+_){{0,3}}(?:charges?|case|counts?|conviction)
    |no_(?:case|further_action|wrongdoing|charges?|crime|offen[cs]e)|walked_free|freed|set_free
    |(?:not|never|n't)_(?:be_|face_|been_)?(?:charged|prosecuted|charges)|let_(?:him_|her_)?go
    |(?:he|she|they|both)_(?:\w+_){{1,3}}released|mistaken_identity|wrong_(?:man|woman|person)|ruled_out
    |nothing_(?:wrong|to_do_with)
""")
_NEGATION = r"(?:not|n't|never|no|none|nothing|neither|nobody)"
_BACK_REFERENCE = _compile_words(rf"""
    (?:this|that|it|they)_(?:[.,;'"]|is|was|'s|are|were|as|never|did|has|turn\w+|proved)
    |(?:the|such|this|that|these|those)_(?:\w+_)?{_CLAIM_NOUN}|(?:all|any|none|word)_of_(?:it|this)
""")
_TOTAL_DENIAL = _compile_words("(?:all|any|none|word)_of_(?:it|this|that|these|them)")
_ALLEGATION_REFERENCE = _compile_words(
    r"(?:the|all|any|these)_(?:\w+_)?(?:claims?|allegations?|accusations?|charges?|wrongdoing)|guilty"
)
# Forms that correct or attribute the preceding statement, whatever their content words.
_CORRECTION_OPENER = _compile_words(rf"""
    (?:but_|yet_)?(?:in_(?:reality|truth)|except|or_so|so_(?:says?|goes|runs|claims?)
    |(?:the|there_\S+)_(?:only_|just_)?(?:one_)?(?:truth|reality|trouble|problem|catch|snag)
    |(?:as_)?it_turn\w+_out|not_(?:so|quite|really|exactly)|wrong
    |(?:this|that|such)_(?:,_)?(?:at_least_|anyway_)?(?:,_)?(?:is|was|'s)_(?:,_)?(?:at_least_)?
    (?:,_)?(?:what|how|according|the_(?:\w+_)?(?:{_CLAIM_NOUN}|view|argument|belief|version)))
""")
_SHORT_CORRECTION = re.compile(
    rf"(?:(?:but|yet|however ,|only|except) )?(?:(?:it|this|that|they) (?:\w+ ){{0,3}}{_NEGATION} "
    rf"|(?:none|neither|nothing|no such|not (?:a|one|any)) "
    rf"|(?:it|this|that) (?:is|was|'s) (?!been)(?:[a-z]+ ){{1,3}}[.!] "
    rf"|.* (?:is|are|was|were|do|does|did|has|have|had|wo|will) (?:not|n't) [.!] )"
)
_CONTRAST = re.compile(rf"(?:but|yet|however|in fact|actually) (?:\S+ ){{0,8}}{_NEGATION} ")
_NEGATIVE_REPLY = re.compile(rf"(?:\S+ ){{0,4}}{_NEGATION} ")
# The following sentences describe another population, another event, or something unreal.
_FRAME = _compile_words(r"""
    mice|rats|monkeys|(?:lab|laboratory)_(?:animals|dish|tests|experiments?)|in_vitro|petri
    |(?:separate|unrelated|earlier|previous|another|different|similar)_(?:\w+_)?
    (?:experiment|study|trial|test|incident|case|attack|crash|survey)
    |simulat\w+|scenario|imagine|suppose|hypothetical|fictional|mock|drill
    |^(?:in|among)_(?:[a-z]+_)?[a-z]+(?:s|fish)_,
""")
# The following sentences continue a party's account, without repeating whose it is.
_ACCOUNT = _compile_words(r"""
    lawsuit|complaint|indictment|affidavit|prosecut(?:ors?|ion)|(?:court|jury)_(?:heard|was_told)
    |alleges|allegations|claims|rumou?rs?|(?:story|theory|legend)_goes
""")
_SEQUEL = _compile_words("later|subsequently|eventually|ultimately|in_the_end|has_since")


class ClaimIndex:
    """Finds the denial, outcome or frame of a sentence.

    Args:
        body: The article's sentences.
        quotations: The indices of those in a quotation of several sentences, or without a speaker.
    """

    def __init__(self, body: Sequence[BodySentence], quotations: Container[int]) -> None:
        self._body, self._quotations = body, quotations

    def find_context(self, index: int) -> Iterator[int]:
        """Yield the sentences without which `body[index]` would read as an established fact."""
        body = self._body
        for correction in range(index + 1, min(index + 1 + MAX_SCOPE, len(body))):
            if index in (scope := self._corrections.get(correction, range(0))):
                yield correction
                yield from self._list_attributions(scope.start, index)
        if index in self._corrections:
            yield index - 1
        for claim in range(max(index - MAX_SCOPE, 0), index + 1):
            resolution = self._find_resolution(claim)
            if resolution is not None and self._is_in_scope(index, claim, resolution):
                yield resolution
                yield from self._list_attributions(claim, index)
        if not index:
            yield from self._find_lead_outcome()
        for frame in range(max(index - DEFAULT_SCOPE, 0), index):
            is_same_paragraph = body[frame].paragraph_index == body[index].paragraph_index
            if is_same_paragraph and _FRAME.search(body[frame].text):
                yield frame
        if not self._is_attributed(index):
            yield from self._find_account(index)
        has_sequel = index + 1 < len(body) and _SEQUEL.search(body[index + 1].text)
        if index in self._accusations and has_sequel and refers_to_person(body[index + 1]):
            yield index + 1

    @cached_property
    def _accusations(self) -> set[int]:
        return self._find_matches(_ACCUSATION)

    @cached_property
    def _allegations(self) -> set[int]:
        return self._accusations | self._find_matches(_HEARSAY)

    @cached_property
    def _denials(self) -> set[int]:
        return self._find_matches(_DENIAL)

    @cached_property
    def _outcomes(self) -> set[int]:
        return self._find_matches(_OUTCOME) if self._accusations else set()

    @cached_property
    def _corrections(self) -> dict[int, range]:
        """Maps each sentence that corrects the sentences just before it to those."""
        indices = filter(self._is_correction, range(1, len(self._body)))
        return {index: range(self._find_scope_start(index), index) for index in indices}

    def _find_resolution(self, claim: int) -> int | None:
        """Return the outcome of an allegation, or else its denial. The lead's takes precedence."""
        if claim not in self._allegations or claim in self._outcomes:
            return None
        for indices in (self._outcomes if claim in self._accusations else (), self._denials):
            if related := [index for index in indices if self._is_related(claim, index)]:
                return min(related, key=lambda index: abs(index - claim) if index else 0)
        return None

    def _find_matches(self, pattern: re.Pattern[str]) -> set[int]:
        return {index for index, sentence in enumerate(self._body) if pattern.search(sentence.text)}

    def _is_related(self, claim: int, resolution: int) -> bool:
        sentence = self._body[resolution]
        if 0 <= resolution - claim <= MAX_SCOPE:
            return True
        if resolution in self._quotations or (
            resolution and abs(resolution - claim) > MAX_DISTANCE
        ):
            return False
        has_common_name = not sentence.name_words.isdisjoint(self._body[claim].name_words)
        return has_common_name or bool(_ALLEGATION_REFERENCE.search(sentence.text))

    def _is_correction(self, index: int) -> bool:
        sentence, previous = self._body[index], self._body[index - 1]
        text = sentence.text
        if index in self._quotations and index - 1 not in self._allegations:
            return False
        if sentence.speaker != previous.speaker:
            is_negative = index in self._denials or bool(_NEGATIVE_REPLY.match(text))
            return is_negative and previous.words[-1] != "?"
        return len(sentence.words) <= MAX_CORRECTION_LENGTH and bool(
            _CORRECTION_OPENER.match(text)
            or (
                len(sentence.words) <= MAX_SHORT_CORRECTION_LENGTH and _SHORT_CORRECTION.match(text)
            )
            or (index in self._denials and _BACK_REFERENCE.search(text))
            or (index - 1 in self._allegations and _CONTRAST.match(text))
        )

    def _find_scope_start(self, correction: int) -> int:
        """Return the first sentence of the claim that ends before `correction`."""
        body, last = self._body, correction - 1
        earliest = max(correction - MAX_SCOPE, 0)
        if body[last].speaker is not None:
            start = find_turn(body, last).start
            is_rebuttal = 0 < start < last and self._is_correction(start)
            return max(start + is_rebuttal, earliest)
        default_start = max(correction - DEFAULT_SCOPE, 0)
        is_total = bool(_TOTAL_DENIAL.search(body[correction].text))
        for index in range(last, earliest - 1, -1):
            if self._is_attributed(index):
                return min(index, default_start) if is_total else index
            if index in self._denials:
                break
        return default_start

    def _is_in_scope(self, index: int, claim: int, resolution: int) -> bool:
        """Return whether `body[index]` is the allegation `claim`, or elaborates it."""
        scope_end = resolution if 0 < resolution - claim <= MAX_SCOPE else claim + DEFAULT_SCOPE
        return index == claim or index < scope_end

    def _list_attributions(self, claim: int, index: int) -> list[int]:
        """List `claim` if it says who asserts `body[index]`, which does not say so itself."""
        return [claim] if claim in self._allegations and not self._is_attributed(index) else []

    def _find_account(self, index: int) -> Iterator[int]:
        """Yield the last attributed sentence before `index`, if it opens a party's account.

        Shortly after an accusation, any attributed sentence may open one.
        """
        for other in range(index - 1, max(index - DEFAULT_SCOPE, -1), -1):
            is_attributed = self._is_attributed(other)
            follows_accusation = is_attributed and other - 1 in self._accusations
            if follows_accusation or _ACCOUNT.search(self._body[other].text):
                yield other
            if is_attributed:
                break

    def _is_attributed(self, index: int) -> bool:
        words = self._body[index].words
        return index in self._allegations or not ATTRIBUTION_WORDS.isdisjoint(words)

    def _find_lead_outcome(self) -> Iterator[int]:
        """Yield the outcome of an allegation against the lead's subject that directly follows."""
        for claim in range(1, DEFAULT_SCOPE):
            resolution = self._find_resolution(claim)
            if (
                resolution is not None
                and resolution in self._outcomes
                and has_same_subject(self._body[0], self._body[claim])
            ):
                yield resolution

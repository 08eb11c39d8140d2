"""Lost line breaks, in text whose lines were joined by spaces, as in "On the quay The ship".

A logistic regression, trained by benchmarks/train_captions.py, scores each capitalized word in
mid-sentence. What precedes a lost line break had no terminator, so it was a caption or a heading.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, repeat

from precis.layout.affixes import measure_label
from precis.layout.caption_model import load_caption_model
from precis.layout.segments import MIN_CLAUSE_LENGTH, Page, Segment, build_page
from precis.text.lexicon import load_lexicon
from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.sentences import split_sentences
from precis.text.tokens import Token, TokenizedText

# Log-odds of a line break, above which a sentence or the lead is split, or is suspect.
SPLIT_LOG_ODDS, LEAD_SPLIT_LOG_ODDS, SUSPECT_LOG_ODDS = 0.7, -1.2, -2.8
MIN_PAGE_LOG_ODDS = 2.5  # the sum over the probable breaks of a page that has lost any
_VERB_WINDOW = 8  # in tokens
_FINITE_VERB_TAGS = ("VBD", "VBZ", "VBP", "MD")


def may_have_run_ons(page: Page) -> bool:
    """Return whether `page` is cased text on one line, with no other mark of its line breaks."""
    return page.has_case and not (page.has_paragraphs or page.is_flattened or page.is_pretokenized)


def iter_break_features(page: Page) -> Iterator[tuple[Segment, int, list[str]]]:
    """Yield the segment, token index and features of each word before which a line may end."""
    tokens, words = page.text.tokens, page.text.words
    pair_counts = Counter(pairwise(words))
    lexicon = load_lexicon()
    first_words = {segment.words[0] for segment in page.segments}
    for segment in page.segments:
        start, stop = segment.start, segment.stop
        is_labelled = measure_label(segment.words) > 0 or "pictured" in segment.word_set
        for index in range(start + 2, stop - MIN_CLAUSE_LENGTH + 1):
            token, previous = tokens[index], tokens[index - 1]
            first_letter = tokens[index + (token.word in NORMALIZED_QUOTES)].cased[0]
            if not first_letter.isupper() or token.has_no_leading_space or previous.word in ",:;(":
                continue
            before, current, after = map(_classify_token, tokens[index - 1 : index + 2])
            following_tags = map(lexicon.get, words[index + 1 : index + _VERB_WINDOW])
            is_repeated = pair_counts[previous.word, token.word] > 1
            features = [
                "bias",
                f"previous={previous.word}",
                f"word={token.word}",
                f"previous,class={previous.word},{current}",
                f"class,word={before},{token.word}",
                f"classes={before},{current}",
                f"next_classes={current},{after}",
                f"previous_classes={_classify_token(tokens[index - 2])},{before}",
                f"repeated={is_repeated},{before[0]}",
                f"opens={token.word in first_words},{current[0]}",
                f"closes={(previous.word, '.') in pair_counts}",
                f"labelled={is_labelled}",
                f"first={start == 0},{token.word in ('a', 'an')}",
                f"verb={any(tag in _FINITE_VERB_TAGS for tag in following_tags)}",
                f"prefix={min((index - start) // 4, 6)}",
                f"suffix={min((stop - index) // 4, 6)}",
                f"length={min((stop - start) // 10, 7)}",
            ]
            yield segment, index, features


def split_page_sentences(text: TokenizedText) -> list[slice]:
    """Return the slices of `split_sentences`, divided further at probable lost line breaks."""
    sentences = split_sentences(text)
    breaks = _score_breaks(build_page(text, sentences))
    if sum(max(log_odds, 0.0) for _, _, log_odds in breaks) < MIN_PAGE_LOG_ODDS:
        return sentences
    boundaries = {index for _, index, log_odds in breaks if log_odds > SPLIT_LOG_ODDS}
    # The lead cannot be left out, so it is split at its best break on weaker evidence.
    lead_breaks = [(log_odds, index) for segment, index, log_odds in breaks if not segment.start]
    if lead_breaks and max(lead_breaks)[0] > LEAD_SPLIT_LOG_ODDS:
        boundaries.add(max(lead_breaks)[1])
    boundaries.update([0], (sentence.stop for sentence in sentences))
    return [slice(start, stop) for start, stop in pairwise(sorted(boundaries))]


def mark_run_ons(page: Page) -> None:
    """On a page that was split at lost line breaks, flag each segment that may have another."""
    if not may_have_run_ons(page):
        return
    for previous, segment in pairwise(page.segments):
        segment.follows_lost_break = previous.words[-1][-1].isalnum()
    if any(segment.follows_lost_break for segment in page.segments):
        for segment, _, _ in _score_breaks(page):
            segment.may_be_caption = True


def _score_breaks(page: Page) -> list[tuple[Segment, int, float]]:
    """List the segment, token index and log-odds of each break above `SUSPECT_LOG_ODDS`."""
    if not may_have_run_ons(page):
        return []
    weights = load_caption_model().breaks
    return [
        (segment, index, log_odds)
        for segment, index, features in iter_break_features(page)
        if (log_odds := sum(map(weights.get, features, repeat(0.0)))) > SUSPECT_LOG_ODDS
    ]


def _classify_token(token: Token) -> str:
    """Return the token's POS tag as written, and for a capitalized one also that in lower case."""
    lexicon = load_lexicon()
    if token.cased[0].isupper():
        return f"^{lexicon.get(token.cased, '')}/{lexicon.get(token.word, '')}"
    return "0" if token.word[0].isdigit() else f"_{lexicon.get(token.word, '')}"

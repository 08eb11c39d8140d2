"""Our lexicon loader and indexed context rules leave TextBlob's tags unchanged."""

import random

from textblob._text import find_tags
from textblob.en import lexicon

from precis.text.brill import run_brill_tagger
from precis.text.lexicon import load_lexicon

WORD_BY_TAG = {tag: word for word, tag in load_lexicon().items()}


def assert_tags_equal_textblob(words):
    expected = find_tags(words, lexicon, morphology=lexicon.morphology, context=lexicon.context)
    assert run_brill_tagger(words) == [tag for _, tag in expected], words


def test_random_sentences_get_textblob_tags():
    # Sample the rules' words, words of every tag and unknown words, so that most rules match.
    generator = random.Random(0)
    rule_words = [word for rule in lexicon.context for word in rule[3:] if not word.isupper()]
    unknown_words = [
        word
        for rule in lexicon.morphology
        for affix in rule[:2]
        for word in (affix, "blick" + affix, affix + "blick", "walk" + affix)
    ]
    pools = [
        rule_words,
        list(WORD_BY_TAG.values()),
        sorted(load_lexicon()),
        unknown_words,
        ["12:30", "Blick", "the", "to", "has"],
    ]
    for _ in range(600):
        length = generator.randint(1, 20)
        words = [generator.choice(generator.choice(pools)) for _ in range(length)]
        assert_tags_equal_textblob(words)


def test_minimal_context_of_each_rule_gets_textblob_tags():
    for old_tag, _, _, *arguments in lexicon.context:
        word = WORD_BY_TAG.get(old_tag, "blick")
        first, *remaining = (WORD_BY_TAG.get(argument, argument) for argument in arguments)
        assert_tags_equal_textblob([first, word])
        assert_tags_equal_textblob([first, word, *remaining])
        assert_tags_equal_textblob([word, first, *remaining])
        assert_tags_equal_textblob([first, *remaining, word])

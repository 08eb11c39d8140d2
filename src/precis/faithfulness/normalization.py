"""One form for articles and summaries, whether they are raw, tokenized or anonymized.

An NLI model is sensitive to case and spacing. Every text is therefore reduced to lower-cased
tokens, and formatted by rules that depend on those tokens alone.
"""

import re

from precis.postprocessing.alignment import NumberRestorer
from precis.postprocessing.detokenization import Detokenizer
from precis.text.entities import restore
from precis.text.examples import Example
from precis.text.markers import decode_summary_markers
from precis.text.prepare import prepare
from precis.text.sentences import split_sentences
from precis.text.symbols import DIGIT, UNK
from precis.text.tokens import ENTITY_PLACEHOLDER, tokenize

Tokens = list[str]

# Without an article to align with, the detokenizer applies only its context-free rules.
_DETOKENIZER = Detokenizer(prepare("", "", anonymize=False))
_PLACEHOLDER = re.compile("|".join([UNK, DIGIT, ENTITY_PLACEHOLDER.pattern]), re.IGNORECASE)


def restore_placeholders(example: Example, summary: str) -> tuple[str, str]:
    """Return the article of `example` and `summary`, with their names and numbers restored."""
    numbers = iter(example.numbers.split())
    article = re.sub(DIGIT, lambda _: next(numbers), example.article)
    summary = NumberRestorer(example).restore(summary)
    return restore(article, example.entities), restore(summary, example.entities)


def tokenize_sentences(text: str) -> list[Tokens]:
    """Split running text into sentences of lower-cased tokens, omitting those without a word.

    A placeholder becomes a word, such as `unk`. The detokenizer would delete it otherwise, which
    would hide from the NLI model that the summary names something absent from the article.
    """
    tokenized = tokenize(_PLACEHOLDER.sub(lambda match: match[0].strip("<@>").lower(), text))
    sentences = (tokenized.words[sentence] for sentence in split_sentences(tokenized))
    return [tokens for tokens in sentences if list_words(tokens)]


def tokenize_lines(text: str) -> list[Tokens]:
    """Like `tokenize_sentences`, but a line break or a marker such as `<n>` ends a sentence."""
    lines = decode_summary_markers(text).splitlines()
    return [tokens for line in lines for tokens in tokenize_sentences(line)]


def list_words(tokens: Tokens) -> Tokens:
    """Return the tokens that contain a letter or a digit."""
    return [token for token in tokens if any(map(str.isalnum, token))]


def format_sentence(tokens: Tokens) -> str:
    """Join `tokens` into a sentence with an initial capital and final punctuation."""
    sentence = _DETOKENIZER.detokenize_sentence(tokens)
    return sentence.text if sentence else ""

"""First-sentence extraction, which gives a headline model its input."""

from precis.text.sentences import split_sentences
from precis.text.tokens import tokenize

MAX_SEARCHED_CHARACTERS = 1500


def find_first_sentence(article: str, min_token_count: int = 1) -> slice:
    """Return the character slice of the first sentence with at least `min_token_count` tokens.

    Only the first `MAX_SEARCHED_CHARACTERS` of `article` are searched. If no sentence there is
    long enough, the result is the first sentence. If there is no sentence, the slice is empty.
    """
    text = tokenize(article[:MAX_SEARCHED_CHARACTERS])
    sentences = split_sentences(text)
    if not sentences:
        return slice(0)
    long_sentences = (
        sentence for sentence in sentences if sentence.stop - sentence.start >= min_token_count
    )
    spans = text.spans()[next(long_sentences, sentences[0])]
    return slice(spans[0][0], spans[-1][1])

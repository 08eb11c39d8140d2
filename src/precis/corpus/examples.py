"""Conversion of a document into the preprocessed example that a model reads."""

from precis.corpus.document import Document
from precis.text.examples import Example
from precis.text.prepare import prepare


def to_example(document: Document, *, anonymize: bool, tagged_sentences: int = 0) -> Example:
    """Tokenize and sentence-split `document`.

    Args:
        document: The raw texts.
        anonymize: Whether to replace names by `@entityN`. The corpus's own entity annotations
            are used if the document has them, and named-entity recognition otherwise.
        tagged_sentences: The number of leading article sentences that get part-of-speech tags.
    """
    annotated_texts = document.anonymized if anonymize else None
    article, summary, entities = annotated_texts or (document.article, document.summary, None)
    prepared = prepare(
        article, summary, anonymize=anonymize, tagged_sentences=tagged_sentences, entities=entities
    )
    return prepared.to_example(document.id)

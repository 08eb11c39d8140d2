from hypothesis import given
from hypothesis import strategies as st

from precis.corpus.document import SPLITS, Document
from precis.corpus.filtering import CorpusFilter

DOCUMENTS = st.builds(
    Document,
    id=st.sampled_from(["a", "b", "a~2"]),
    article=st.sampled_from(["", "x", "y", "z"]),
    summary=st.sampled_from(["s", "t", ""]),
)


@given(st.lists(st.tuples(st.sampled_from(SPLITS), DOCUMENTS), max_size=30))
def test_every_document_is_counted_and_every_article_is_kept_in_its_last_split(documents):
    corpus_filter = CorpusFilter()
    for split, document in documents:
        corpus_filter.add(split, document, (document.article, split))

    all_ids = [record.id for record in corpus_filter.iter_records()]
    for statistics in corpus_filter.splits.values():
        dropped_ids = [document_id for ids in statistics.dropped.values() for document_id in ids]
        assert statistics.read_count == len(statistics.kept) + len(dropped_ids)
        all_ids += dropped_ids
    assert len(set(all_ids)) == corpus_filter.read_count == len(documents)

    expected_splits = {
        document.article: split
        for split, document in sorted(documents, key=lambda pair: SPLITS.index(pair[0]))
        if document.article and document.summary
    }
    payloads = [record.payload for record in corpus_filter.iter_records()]
    assert sorted(payloads) == sorted(expected_splits.items())

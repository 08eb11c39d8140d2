"""A local corpus or vector file that has gone missing keeps its last fingerprint."""

import pytest
import support

from precis.config.tasks import NEWS
from precis.core.errors import PrecisError
from precis.corpus.external_inputs import (
    FingerprintStore,
    resolve_embeddings,
    resolve_headline_corpus,
    resolve_news_fingerprint,
)

SOURCES = {"data.source": "a.csv", "headlines.source": "b.csv", "word2vec.vectors": "c.txt"}


def resolve_inputs(changes):
    config, store = support.build_study_config(SOURCES | changes), FingerprintStore()
    results = [
        resolve_news_fingerprint(config, store),
        resolve_headline_corpus(config, store),
        resolve_embeddings(config, NEWS, store),
    ]
    store.save()
    return results


@pytest.mark.parametrize("key", SOURCES)
def test_missing_path_keeps_its_last_fingerprint_but_a_new_one_fails(
    key, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    for name in SOURCES.values():
        (tmp_path / name).write_text(name)
    original = resolve_inputs({})
    (tmp_path / SOURCES[key]).write_text("edited text")
    edited = resolve_inputs({})
    (tmp_path / SOURCES[key]).unlink()
    assert resolve_inputs({}) == edited != original
    assert f"'{SOURCES[key]}' does not exist" in capsys.readouterr().err
    with pytest.raises(PrecisError, match=r"other\.csv: no such file"):
        resolve_inputs({key: "other.csv"})

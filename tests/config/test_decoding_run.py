"""Which articles each search decodes, and which models the later stages probe."""

import pytest
import support

from precis.config.decoding_run import list_decoding_passes, resolve_evaluation_scope
from precis.config.sections import SearchConfig


@pytest.mark.parametrize(
    ("all_articles", "expected_counts"),
    [(False, [50, 50]), (True, [None, None]), ("narrowest", [None, 50]), ("widest", [50, None])],
)
def test_all_articles_selects_the_passes_without_an_article_limit(all_articles, expected_counts):
    config = support.build_study_config({"decode.beams": [2, 5], "decode.articles": 50})
    search = SearchConfig(model="HierEnc", method="beam", all_articles=all_articles)
    passes = list_decoding_passes(config, search)
    assert [decoding_pass.article_count for decoding_pass in passes] == expected_counts


@pytest.mark.parametrize(
    ("method", "expected"),
    [("dbs-l", [(2, 1.0), (5, 1.0), (5, 0.0), (5, 4.0)]), ("local", [(2, 1.0), (5, 1.0)])],
)
def test_beta_extra_adds_passes_only_to_dbs_l_at_its_largest_beam_size(method, expected):
    config = support.build_study_config(
        {"study.extras": ["beta"], "decode.beams": [2, 5], "decode.betas": [4.0, 1.0, 0.0]}
    )
    passes = list_decoding_passes(config, SearchConfig(model="HierEnc", method=method))
    generations = [decoding_pass.generation for decoding_pass in passes]
    assert [(generation.beam_size, generation.beta) for generation in generations] == expected


def test_evaluation_scope_lists_decoded_selectors_and_headline_attention_models():
    searches = {
        "thesis": {"model": "HierEnc", "method": "beam"},
        "limited": {"model": "SpanPointer-anon", "method": "beam"},
        "unlimited": {"model": "SpanPointer", "method": "beam", "all_articles": "widest"},
        "no-attention": {"model": "LSTM-2", "method": "greedy"},
        "attention": {"model": "LSTM-3-dot", "method": "greedy"},
    }
    config = support.build_study_config({"searches": searches, "decode.articles": 50})
    scope = resolve_evaluation_scope(config)
    assert scope.sweep_article_count == 50
    assert scope.selector_article_counts == {"SpanPointer-anon": 50, "SpanPointer": None}
    assert scope.attention_models == ["LSTM-3-dot"]

import pytest

from precis.scoring.stemming import stem_token

# The stems of ROUGE-1.5.5's Porter variant.
PERL_STEMS = {
    "caresses": "caress",
    "ponies": "poni",
    "agreed": "agre",
    "hopping": "hop",
    "filing": "file",
    "falling": "fall",
    "conflated": "conflat",
    "happy": "happi",
    "relational": "relat",
    "hopefulness": "hope",
    "apology": "apolog",
    "electrical": "electr",
    "professionally": "profess",
    "accidentally": "accid",
    "agreement": "agreem",
    "adoption": "adopt",
    "rate": "rate",
    "probate": "probat",
    "news": "new",
    "sayings": "sai",
    "1990s": "1990",
}


def test_regular_forms_equal_perl():
    assert {token: stem_token(token) for token in PERL_STEMS} == PERL_STEMS


@pytest.mark.parametrize(
    ("token", "expected"), [("children", "child"), ("geese", "goose"), ("better", "good")]
)
def test_irregular_form_maps_to_its_unstemmed_base_form(token, expected):
    assert stem_token(token) == expected

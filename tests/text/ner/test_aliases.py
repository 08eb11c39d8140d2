import pytest

from precis.text.ner.aliases import AliasResolver


def resolve_name(name, *other_names):
    resolver = AliasResolver(tuple(mention.split()) for mention in (name, *other_names))
    return " ".join(resolver.resolve(tuple(name.split())))


@pytest.mark.parametrize(
    ("alias", "full_name"),
    [
        ("macquill", "rosalind macquill"),
        ("rosalind", "rosalind macquill"),
        ("john quill", "john f. quill"),
        ("quill", "john quill jr."),
        ("van dorn", "peter van dorn"),
        ("red cross", "international red cross"),
        ("u.s.", "united states"),
        ("nhb", "national harbour board"),
    ],
)
def test_alias_resolves_to_full_name(alias, full_name):
    assert resolve_name(alias, full_name) == full_name


@pytest.mark.parametrize(
    ("name", "other_name"),
    [
        ("africa", "south africa"),
        ("london", "london zoo"),
        ("canada", "air canada"),
        ("england", "bank of england"),
        ("al", "adam lark"),
        ("lark", "mary quill - lark"),
    ],
)
def test_distinct_entities_are_not_merged(name, other_name):
    assert resolve_name(name, other_name) == name


def test_ambiguous_surname_is_not_resolved():
    assert resolve_name("quill", "john quill", "mary quill") == "quill"


def test_two_forms_of_one_name_are_not_ambiguous():
    assert resolve_name("quill", "john quill", "john f. quill") == "john f. quill"

import pytest
from corpus.builders import format_jsonl, read_documents, read_text_pairs
from hypothesis import given
from hypothesis import strategies as st

from precis.text.bylines import remove_byline

BODY = "A ferry ran aground on Monday. By evening it was afloat."
PUBLISHED = ["PUBLISHED:", "14:11 EST, 25 October 2013"]
TIMESTAMPS = [*PUBLISHED, "|", "UPDATED:", "09:36 EST, 26 October 2013"]
BYLINES = [
    ["By", "Ann Lee", *TIMESTAMPS],
    ["By", "Ann Lee, Bo O'Ray and Zoë van Dijk-Bell", *TIMESTAMPS],
    ["By", "Ann Lee", "and Bo Ray In Oban, Scotland", "and Associated Press", *TIMESTAMPS],
    ["By", "Ann Lee, Mailonline political editor", *PUBLISHED],
    ["By", "Daily Mail Reporter", "Last updated at 1:11 PM on 5th March 2012"],
    ["By", "Daily Mail Reporter", "UPDATED:", "19:38 EST, 9 December 2011"],
    ["By", "Dawn Lee", "CREATED:", "9 December 2011"],
    ["By", "Ann Lee", "Follow @@ann_lee9", "and Bo Ray"],
    ["By", "Ann Lee for MailOnline", "Follow @@ annlee _"],
    ["By", "Ann Lee", "for MailOnline"],
    ["By", "Ann Lee For The Mail On Sunday"],
    ["By", "Ann J. Lee"],
    ["By Ann Lee for MailOnline"],
    ["By Ann Lee", "PUBLISHED: 14:11 EST, 25 October 2013 | UPDATED: 09:36 EST, 26 October 2013"],
    TIMESTAMPS,
]


def tokenize(text):
    return text.lower().replace(",", " ,").replace("d:", "d :")


@pytest.mark.parametrize("fields", BYLINES, ids=" . ".join)
def test_byline_is_removed_from_hub_tokenized_and_story_text(fields):
    hub_text = " . ".join([*fields, BODY])
    assert remove_byline(hub_text) == BODY
    assert remove_byline(tokenize(hub_text)) == tokenize(BODY)
    story = "\n\n".join([*fields, BODY, "@highlight", "Aground"])
    assert read_text_pairs({"a.story": story}) == [(BODY, "Aground")]


@pytest.mark.parametrize(
    "sentence",
    [
        "By the time help came, the ferry had sunk",
        "By . the time help came, the ferry had sunk",
        "By . winning again",
        "By . Monday",
        "By Monday, Reuters",
        "By Christmas Eve",
        "By Royal Appointment",
        "By any measure",
        "By hiring reporters",
        "By noon, reporters filled Oban harbour",
        "By Oban Harbour stands a lighthouse",
        "By 14:11 EST, 25 October 2013, it had sunk",
        "By-election voters stayed home",
        "Byron Lee resigned",
        "Published: 14:11 EST, 25 October 2013, the report blamed fog",
        "Follow @annlee for news of the ferry",
        "The log was kept by . Ann Lee",
    ],
)
def test_sentence_that_resembles_a_byline_is_kept(sentence):
    for separator in (" . ", ". ", "\n"):
        article = sentence + separator + BODY
        assert remove_byline(article) == article
        assert remove_byline(tokenize(article)) == tokenize(article)


@pytest.mark.parametrize(
    "sentence", ["By day, she sails", "And so it sank", "And police came", "Ferry Aground"]
)
def test_sentence_after_a_byline_is_kept(sentence):
    for fields in (["By", "Ann Lee"], ["By", "Ann Lee", *TIMESTAMPS]):
        assert remove_byline(" . ".join([*fields, sentence, BODY])) == f"{sentence} . {BODY}"


def test_bullet_points_before_a_byline_are_kept():
    article = " . ".join(["Nobody was hurt", "By", "Ann Lee", *TIMESTAMPS, BODY])
    assert remove_byline(article) == f"Nobody was hurt . {BODY}"


def test_byline_is_removed_from_the_article_only():
    text = f"By . Ann Lee . {BODY}"
    assert read_text_pairs({"a.jsonl": format_jsonl([(text, text)])}) == [(BODY, text)]


def test_byline_is_removed_from_anonymized_text():
    byline = "by @entity0 published : 11:03 est , 19 may 2014 @entity2 : 12:21 est , 19 may 2014"
    content = f"url\n\n{byline} @entity1 won\t\t\t1\n\nshe won\n\n@entity0:Ann\n@entity1:Ada"
    (document,) = read_documents({"a.summary": content})
    assert (document.article, document.anonymized.article) == ("Ada won", "@entity1 won")


@given(st.sampled_from(BYLINES), st.text(max_size=40), st.sampled_from([" . ", "\n"]))
def test_text_after_the_first_word_of_the_body_is_never_removed(fields, text, separator):
    assert remove_byline(separator.join([*fields, f"The {text}"])) == f"The {text}"

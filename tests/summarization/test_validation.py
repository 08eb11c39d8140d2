import textwrap

import pytest

from precis.core.errors import PrecisError
from precis.summarization.validation import MAX_CHARACTERS, MAX_WORDS, validate_text

SENTENCE = "The ferry to the island was held for six hours. "
TRANSCRIPT = "so the ferry was held for six hours and then mr. quill said it would sail " * 6
FOREIGN_SENTENCES = {
    "de": "Die Fähre ist am Montag in der Nähe von Kiel auf Grund gelaufen.",
    "nl": "De veerboot is maandag in de haven van Harlingen aan de grond gelopen.",
    "fr": "Le ferry s'est échoué lundi près de Brest, selon la police.",
    "es": "El ferry encalló el lunes cerca de Vigo, según la policía.",
    "it": "Il traghetto si è incagliato lunedì vicino a Genova, secondo la polizia.",
    "pt": "O barco encalhou na segunda-feira perto do Porto, segundo a polícia.",
    "sv": "Färjan gick på grund utanför Visby i måndags, uppger polisen.",
    "pl": "Prom wpadł w poniedziałek na mieliznę koło Gdyni, podała policja.",
    "id": "Kapal feri itu kandas di dekat Bali pada hari Senin, kata polisi.",
    "fi": "Lautta ajoi maanantaina karille Turun edustalla, poliisi kertoo.",
    "tr": "Feribot pazartesi günü İzmir yakınlarında karaya oturdu.",
}


@pytest.mark.parametrize("repetition_count", [1, 31])
@pytest.mark.parametrize("language", FOREIGN_SENTENCES)
def test_other_language_is_rejected(language, repetition_count):
    with pytest.raises(PrecisError, match="another language"):
        validate_text(" ".join([FOREIGN_SENTENCES[language]] * repetition_count))


@pytest.mark.parametrize("convert", [str.lower, str.upper])
def test_other_language_is_rejected_without_capitalization(convert):
    with pytest.raises(PrecisError, match="another language"):
        validate_text(convert(FOREIGN_SENTENCES["id"]))


def test_other_script_is_rejected():
    with pytest.raises(PrecisError, match="another script"):
        validate_text("Паром сел на мель в понедельник.")


@pytest.mark.parametrize(
    "text",
    [
        TRANSCRIPT,
        TRANSCRIPT.upper(),
        textwrap.fill(TRANSCRIPT, 32),
        "".join(f"0:{second:02d}\nThe ferry was held\n" for second in range(30)),
        TRANSCRIPT * 10 + ". The end.",
    ],
    ids=["one-line", "upper-case", "subtitles", "timestamps", "two-periods"],
)
def test_text_without_sentence_ends_is_rejected(text):
    with pytest.raises(PrecisError, match=r"(no|too few) sentence ends"):
        validate_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "hello",
        "The ferry was held for six hours",
        "Joren Okoye beats Ilse Varga 6-4 in Tarnwick",
        "joren okoye beats ilse varga in tarnwick .",
        f"The sign said: “{FOREIGN_SENTENCES['fr']}” " + SENTENCE * 3,
        "Qtly shr 34 cts vs 1.19 dlrs\nRevs 807 mln vs 912 mln\n" * 10,
        SENTENCE.upper() * 20,
        SENTENCE.strip() * 20,
        SENTENCE * (MAX_WORDS // len(SENTENCE.split())),
    ],
    ids=lambda text: text[:20],
)
def test_english_text_is_accepted(text):
    assert validate_text(text) is None


@pytest.mark.parametrize(
    "text", ["I ran. " * (MAX_WORDS // 2 + 1), "a" * (MAX_CHARACTERS + 1)], ids=["words", "size"]
)
def test_text_over_the_limit_is_rejected(text):
    with pytest.raises(PrecisError, match="limit of 100,000 words"):
        validate_text(text)

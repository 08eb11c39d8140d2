from precis.postprocessing.detokenization import Detokenizer, Sentence
from precis.postprocessing.explanation import format_explanation
from precis.text.prepare import prepare

ARTICLE = "Rain fell.\nAda Quill, 54, of Leeds, was jailed."


def test_explanation_lists_line_and_column_of_each_source_span():
    detokenizer = Detokenizer(prepare(ARTICLE, "", anonymize=False))
    sentence = detokenizer.detokenize_sentence(["ada", "quill", "was", "jailed"])
    assert [ARTICLE[start:end] for start, end in sentence.sources] == ["Ada Quill", "was jailed"]
    assert format_explanation([sentence], ARTICLE).split("\n") == [
        "Ada Quill was jailed.",
        "    line 2, column 1: [Ada Quill], 54, of Leeds, was",
        "    line 2, column 26: Quill, 54, of Leeds, [was jailed].",
    ]


def test_explanation_marks_sentence_without_source_spans():
    explanation = format_explanation([Sentence("Snow melted.", [])], ARTICLE)
    assert explanation == "Snow melted.\n    not copied from the article"

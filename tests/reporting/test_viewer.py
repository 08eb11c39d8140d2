import json
import re

from reporting.known_run import replace_dataset

from precis.postprocessing.alignment import ArticleIndex
from precis.reporting.thesis.view import ThesisView
from precis.reporting.viewer import annotate_tokens, build_viewer


def test_copied_spans_and_repeated_bigrams_are_annotated():
    article = ArticleIndex([["so", "the", "red", "fox"]])
    first, second = annotate_tokens("the red fox hid\nthe red hen", article)
    assert first == [("the", 1, False), ("red", 2, False), ("fox", 3, False), ("hid", None, False)]
    assert second == [("the", None, True), ("red", None, True), ("hen", None, False)]


def test_viewer_embeds_initial_systems_first_and_escapes_markup(artifacts):
    examples = artifacts.datasets["anonymized"].examples
    example = examples["showcase"][0]._replace(article="a </script> b")
    view = ThesisView(replace_dataset(artifacts, "anonymized", examples={"showcase": [example]}))
    document = build_viewer(view, view.list_initial_viewer_systems()).document
    data = json.loads(re.search('type="application/json">(.+?)</script>', document)[1])
    assert data["systems"][: data["open"]] == [
        "Reference",
        "AttnSeq2Seq, Default, K = 2",
        "HierEnc, Default, K = 2",
        "HierEnc+POS, Default, K = 2",
        "HierEnc-SW, Default, K = 2",
        "AttnSeq2Seq, Default, K = 20",
        "AttnSeq2Seq, DBS-L + Top5Sent, K = 20",
        "SpanPointer-anon, Sampling + composed, K = 16",
    ]
    (article,) = data["articles"]
    assert article["sentences"] == [["a", "</script>", "b"]]
    assert len(article["summaries"]) == len(data["systems"])
    assert article["summaries"][2][0][-1][0] == "HierEnc2beamnone00showcase0"

import pandas as pd

from precis.reporting.charts import plot_losses


def test_pdf_embeds_truetype_fonts_and_does_not_depend_on_the_time(monkeypatch):
    curve = pd.DataFrame({"epoch": [1, 2], "train_loss": [3, -2], "validation_loss": [4, 3]})
    documents = []
    for timestamp in ("0", "1000000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", timestamp)
        documents.append(plot_losses({"β": curve})._repr_pdf_())
    assert documents[0] == documents[1]
    assert b"/CIDFontType2" in documents[0]
    assert b"/Type3" not in documents[0]

"""Every stage, model and search of `params.yaml`, run in this process on a tiny local corpus.

The corpus contains markup and a duplicate. `test_dvc_full_grid.py` runs the same grid through DVC.
"""

import html
import json
import re
import shutil

import pandas as pd
import pytest
from studies import SPLIT_SIZES, TINY_PRESET, Study, run_all_stages
from support import ROOT

from precis.config.loading import load_config
from precis.core.errors import PrecisError
from precis.reporting.records.fingerprints import compute_weights_hash
from precis.summarization.summarizer import Summarizer
from stages.__main__ import run_stage

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
MARKUP = "<script>alert(1)</script> | $x^$ *a* <DIGIT>"
VERDICT = re.compile(r"\| \*\*(holds|contradicted|inconclusive|not run)\*\* \|")
THESIS_ITEMS = [
    *(f"Table 4.{number}" for number in range(1, 10)),
    *(
        f"Figure 4.{label}"
        for label in ("1", "2", "3a", "3b", "4", "5", "6 (chart)", "6 (samples)")
    ),
]


def insert_markup(row):
    return row | {"id": f"<b>{row['id']}|$", "article": f"Prices {MARKUP} rose as {row['article']}"}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("stages") / "study", PYTHONPATH=str(ROOT / "src"))
    study.write_corpus("data/raw/news", insert_markup)
    first_line = study.read_text("data/raw/news/train.jsonl").splitlines()[0]
    with (study.root / "data/raw/news/train.jsonl").open("a") as file:
        print(first_line, file=file)
    assert "1 dropped" in study.run_command("precis init . --data data/raw/news --preset sample")
    study.set_parameters(TINY_PRESET)
    study.set_parameters({"study": {"extras": ["overfit"]}, "train": {"max_epochs": 1}})
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(study.root)
        patch.delenv("DVC_ROOT", raising=False)
        run_all_stages()
        yield study


def test_scores_cover_the_grid(study):
    scores = pd.read_csv(study.root / "reports/tiny/scores.csv")
    columns = "dataset split articles model variant seed method reranker beam beta length"
    assert list(scores)[:14] == [*columns.split(), "rouge1", "rouge2", "rougeL"]
    sweep, full_split = (scores[scores["variant"] == name] for name in ("default", "all-articles"))
    beam_counts = {"greedy": 1, "sample": 1}
    system_count = sum(
        beam_counts.get(search.method, 4) * len(search.rerankers)
        for search in load_config().searches.values()
    )
    assert len(sweep) == 2 * (system_count + 3)  # Each dataset also has a baseline.
    assert set(full_split["method"]) == {"beam", "dbs-l", "sample", "lead"}
    assert (set(sweep["articles"]), set(full_split["articles"])) == ({6}, {SPLIT_SIZES["test"]})
    assert set(scores["length"]) == {"full", "75b"}
    assert set(scores.query("beta > 0")["method"]) == {"dbs-l", "local"}
    assert scores["rouge1"].between(scores["rouge1_low"], scores["rouge1_high"]).all()


def test_extra_scores_every_validation_on_both_splits(study):
    scores = pd.read_parquet(study.root / "artifacts/extras/overfit.parquet")
    assert scores.groupby(["epoch", "split"]).size().to_dict() == {
        (epoch, split): SPLIT_SIZES[split] for epoch in (1, 2) for split in ("train", "test")
    }
    assert scores["rouge1_full"].between(0, 100).all()


def test_thesis_page_has_every_item_and_verdict(study):
    page, document = (
        study.read_text(f"reports/tiny/{name}") for name in ("README.md", "index.html")
    )
    assert page.startswith("# Abstractive news summarization: the tiny study")  # from papermill
    assert re.findall("^## (.+)", page, re.M)[0] == "Findings"
    assert [item for item in THESIS_ITEMS if f"### {item}:" not in page] == []
    assert len(VERDICT.findall(page)) == 12
    assert re.findall("Not run. Add `(.+?)`", page) == ["seeds", "beta", "faithfulness"]
    anchors = set(re.findall('<h[23] id="(.+?)"', document))
    assert set(re.findall('href="#(.+?)"', document)) == anchors
    assert "| train@HierEnc |" in page
    assert re.search(r"^\| Machine \| .+ cores .+\n\| Backend \| TensorFlow .+ on ", page, re.M)
    assert "| network.hidden | 64 | 16 |" in page
    assert "of the test split" in page
    figures = re.findall(r"!\[.+\]\((.+)\)", page)
    assert all((study.root / "reports/tiny" / figure).exists() for figure in figures)
    assert len(figures) == document.count('src="data:image/png') == document.count("src=") == 6
    assert "&lt;DIGIT&gt;" in document


def test_pointer_page(study):
    page = study.read_text("reports/tiny/pointer/README.md")
    assert 'href="pointer/index.html"' in study.read_text("reports/tiny/index.html")
    thesis_page = study.read_text("reports/tiny/README.md")
    assert "| SpanPointer-anon, Sampling + composed, K = 16 |" in thesis_page
    assert f"On {SPLIT_SIZES['test']} test articles (anonymized text, numbers restored)" in page
    assert len(VERDICT.findall(page)) == 6
    assert re.findall("Not run. Add `(.+?)`", page) == ["beta", "faithfulness", "ablation"]
    assert (study.root / "reports/tiny/pointer/figures/attention.png").exists()


def test_headlines_page(study):
    page = study.read_text("reports/tiny/headlines/README.md")
    assert 'href="headlines/index.html"' in study.read_text("reports/tiny/index.html")
    assert "These are not real headlines" in page
    assert len(VERDICT.findall(page)) == 5
    assert set(re.findall("Not run. Add `(.+?)`", page)) == {"seeds", "vocabulary", "optimizer"}
    assert "into &lt;UNK&gt;" in study.read_text("reports/tiny/headlines/index.html")
    assert "LSTM" not in study.read_text("reports/tiny/README.md").partition("## Record")[0]


def test_report_counts_duplicates_and_escapes_corpus_text(study):
    assert "1 duplicate" in study.read_text("reports/tiny/README.md")
    for name in ("index.html", "pointer/index.html"):
        document = study.read_text(f"reports/tiny/{name}")
        assert not re.search("<script|<b>", document)
        assert re.search(r"Article <em>&lt;b&gt;test-\d+\|\$</em>", document)
        assert "| $ x ^ $ * a *" in html.unescape(document)


@pytest.mark.skipif(not BROWSER, reason="requires Chromium or Chrome")
def test_viewer_renders_in_a_browser_and_escapes_corpus_text(study):
    flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --dump-dom"
    url = (study.root / "reports/tiny/viewer.html").as_uri()
    dom = study.run_command(f"{BROWSER} {flags} --user-data-dir=../browser {url}#4")
    panes = dom.partition('<div id="panes">')[2].partition("</main>")[0]
    assert re.findall("<h2>(.+?)</h2>", panes)[:2] == ["Reference", "AttnSeq2Seq, Default, K = 2"]
    assert '<span class="copied">' in panes
    assert "prices < script > alert (" in html.unescape(re.sub("<.+?>", "", panes))
    assert re.search(r"<option>4\. &lt;b&gt;test-\d+\|\$</option>", dom)


def test_publish_beside_quotes_no_corpus_text(study, monkeypatch):
    with pytest.raises(PrecisError, match="'beside'"):
        run_stage("publish", "..")
    (study.root / "dvc.lock").write_text("schema: '2.0'\n")
    monkeypatch.setattr("stages.publish.list_outdated_stages", lambda: ["train@AttnSeq2Seq"])
    with pytest.raises(PrecisError, match="out of date: train@AttnSeq2Seq"):
        run_stage("publish", "beside")
    monkeypatch.setattr("stages.publish.list_outdated_stages", list)
    run_stage("publish", "beside")
    assert [path.name for path in (study.root / "reports/published").iterdir()] == ["tiny"]
    pages = [
        study.read_text(f"reports/published/tiny/{name}")
        for name in ("README.md", "headlines/README.md")
    ]
    assert pages[0].startswith("# Abstractive news summarization: the tiny study")
    assert [page.count("written for this project:") for page in pages] == [3, 3]
    assert "of the test split" not in "".join(pages)
    article = json.loads(study.read_text("data/raw/news/test.jsonl").splitlines()[0])["article"]
    assert " ".join(article.partition(" rose as ")[2].lower().split()[3:8]) not in pages[0].lower()


def test_ship_writes_a_loadable_model(study, tmp_path, monkeypatch):
    monkeypatch.setattr("stages.ship.SHIPPED_MODEL_DIRECTORY", tmp_path)
    run_stage("ship")
    article = (ROOT / "docs/example.txt").read_text(encoding="utf-8")
    with pytest.warns(UserWarning, match="60 tokens"):
        assert Summarizer.load(tmp_path).summarize(article)
    original = study.read_text("models/SpanPointer/model.json")
    assert (tmp_path / "model.json").read_text(encoding="utf-8") == original
    weights_paths = tmp_path / "weights.npz", study.root / "models/SpanPointer/weights.npz"
    assert len(set(map(compute_weights_hash, weights_paths))) == 1

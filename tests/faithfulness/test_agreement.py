from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from benchmarks import judge_agreement
from precis.core.errors import PrecisError
from precis.core.storage import read_json
from precis.faithfulness.agreement import RECORDS_DIRECTORY, describe_agreement, load_agreement
from precis.faithfulness.judge import DEFAULT_JUDGE


@pytest.fixture
def default_record():
    records = map(read_json, RECORDS_DIRECTORY.glob("*.json"))
    (record,) = [record for record in records if record["model"] == DEFAULT_JUDGE]
    return record


def test_description_of_the_default_judge_has_its_recorded_figures(default_record):
    description = describe_agreement(DEFAULT_JUDGE, default_record["revision"])
    for measure in ("judge", "baseline"):
        for statistic in ("correlation", "partial_correlation", "balanced_accuracy"):
            value, low, high = default_record[measure][statistic]
            assert f"{value:.2f} ({low:.2f} to {high:.2f})" in description
    assert "model-labelled" in description
    assert "Pagnoni" in description


def test_another_model_or_revision_is_not_measured(default_record):
    for name, revision in [(DEFAULT_JUDGE, "0" * 40), ("other", default_record["revision"])]:
        assert load_agreement(name, revision) is None
        assert describe_agreement(name, revision).endswith("is not measured.")


def build_scored_table(article_count=40):
    """The judge follows each summary's factuality, and the baseline only its system's mean."""
    generator = np.random.default_rng(0)
    system = np.tile([0, 1, 2], article_count)
    factuality, noise = generator.normal(size=(2, len(system))) / 20
    factuality += 0.3 + system / 5
    columns = {
        "id": np.repeat(range(article_count), 3),
        "system": system,
        "factuality": factuality,
        "has_error": factuality < 0.5,
        "judge": factuality,
        "baseline": 0.3 + system / 5 + noise,
    }
    return pd.DataFrame(columns)


def test_partial_correlation_equals_that_of_regression_residuals():
    table = build_scored_table()
    indicators = np.eye(3)[table.system]
    values = table[["factuality", "baseline"]].to_numpy()
    residuals = values - indicators @ np.linalg.lstsq(indicators, values)[0]
    statistics = judge_agreement.compute_statistics(table, {"judge": 0.5, "baseline": 0.5})
    assert statistics[4] == pytest.approx(np.corrcoef(residuals.T)[0, 1])


def test_balanced_accuracy_weights_both_classes_equally():
    table = pd.DataFrame({"has_error": [True] + [False] * 4, "judge": [0.1, 0.2, 0.7, 0.8, 0.9]})
    assert judge_agreement.compute_balanced_accuracy(table, "judge", 0.5) == (1 + 3 / 4) / 2


def test_agreement_separates_a_perfect_judge_from_a_measure_of_the_system(monkeypatch):
    monkeypatch.setattr(judge_agreement, "RESAMPLE_COUNT", 40)
    table = build_scored_table()
    judge = SimpleNamespace(name="name", revision="revision")
    agreement = judge_agreement.measure_agreement(table, table, judge)
    assert (agreement.article_count, agreement.summary_count) == (40, 120)
    assert agreement.judge.threshold == 0.5
    assert agreement.judge.partial_correlation == agreement.judge.balanced_accuracy == (1, 1, 1)
    assert agreement.baseline.correlation.low > 0.8
    assert agreement.baseline.partial_correlation.high < 0.4
    assert agreement.partial_correlation_difference.low > 0.6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,article,summary\n1,a,b\n", "lacks the columns"),
        (",".join(judge_agreement.COLUMNS) + "\n1,a,b,c,test,75\n", "a number from 0 to 1"),
    ],
)
def test_invalid_judgements_are_rejected(tmp_path, text, message):
    (path := tmp_path / "judgements.csv").write_text(text)
    with pytest.raises(PrecisError, match=message):
        judge_agreement.read_judgements(path)

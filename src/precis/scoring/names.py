"""The names of ROUGE's scores. This module has no imports, so that argument parsing stays fast."""

METRIC_LABELS = {"rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougeL": "ROUGE-L"}
METRICS = tuple(METRIC_LABELS)

F1 = "f1"
MEASURE_LABELS = {"precision": "precision", "recall": "recall", F1: "F1"}
MEASURES = tuple(MEASURE_LABELS)

"""Parsing and validation of `params.yaml`."""

import re

import pytest
import support

from precis.config.loading import load_config
from precis.core.errors import PrecisError

PRETRAINED = {"dataset": "plain", "pretrained": "owner/t5"}
SYSTEM = {"dataset": "plain", "path": "data/outputs.jsonl"}


def replace_first_match(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    path.write_text(text)


def test_exponent_notation_byte_order_mark_and_crlf_are_accepted(params_path):
    replace_first_match(params_path, r"learning_rate: \S+", "learning_rate: 1e-5")
    params_path.write_text(params_path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_config().train.learning_rate == 1e-5


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ("beta: 1.0", "beta: -1", "decode.beta: .*greater than or equal to 0, got -1"),
        ("beta: 1.0", "beta: .nan", "decode.beta: .*finite"),
        ("beta: 1.0", "betta: 1", "decode.betta: unknown key"),
        (r"beams: \[", "beams: [[", "not valid YAML"),
    ],
)
def test_invalid_file_raises_single_line_error(params_path, pattern, replacement, message):
    replace_first_match(params_path, pattern, replacement)
    with pytest.raises(PrecisError, match=rf"\Aparams\.yaml.*{message}.*\Z"):
        load_config()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"decode.groups": 2}, "groups=2 does not divide the beam size 5"),
        ({"study.name": "published"}, "name='published' is reserved for the committed report"),
        ({"study.name": "../src"}, "study.name"),
        ({"vocabulary.output": 2001}, "output=2001 must not exceed input=2000"),
        ({"network.cnn_maps": [8]}, r"cnn_maps=\[8\] must have the length of cnn_kernels"),
        ({"network.bridge": False, "network.hidden": 7}, "network.hidden=7 must be even"),
        ({"datasets.anonymized.tag": False}, "pos=true requires datasets.anonymized.tag=true"),
        ({"models.HierEnc.dataset": "raw"}, "HierEnc.dataset: 'raw' is not one of anonymized"),
        ({"models.HierEnc.decoder": "beam"}, "HierEnc.decoder: 'beam' is not one of attention"),
        ({"models.HierEnc.without": ["cues"]}, r"without=\['cues'\] requires decoder=pointer"),
        ({"models.AttnSeq2Seq.attention": "dot"}, "attention=dot requires network.bridge=false"),
        ({"models.SpanPointer.cell": "lstm"}, "decoder=pointer requires cell=gru, got lstm"),
        ({"models.LSTM-1.encoder": "sentences"}, "corpus=headlines requires encoder=words"),
        ({"models.SpanPointer.without": ["selector"]}, "learned requires a selector"),
        ({"searches.HierEnc-beam.model": "Hier"}, "'Hier' is not one of AttnSeq2Seq"),
        ({"searches.HierEnc-beam.rerankers": ["best"]}, "'best' is not one of none"),
        ({"searches.AttnSeq2Seq-dbs-g.method": "dbs"}, "'dbs' is not one of greedy"),
        ({"searches.AttnSeq2Seq-dbs-g.method": "beam"}, "duplicates searches.AttnSeq2Seq-beam"),
        ({"searches": {}}, "searches and systems are both empty"),
        ({"searches.LSTM-1-greedy.method": "beam+sample"}, "search with model=LSTM-1 and method=b"),
        ({"searches.SpanPointer-sample.method": "beam+local"}, "all_articles does not apply"),
        ({"models.T5": PRETRAINED | {"encoder": "words"}}, "models.T5.encoder: unknown key"),
        ({"models.T5": PRETRAINED | {"dataset": "anonymized"}}, "T5 .+ with anonymize=false"),
        ({"models.T5": PRETRAINED | {"pretrained": "models/T5/"}}, "train@T5 writes to"),
        ({"systems": {"HierEnc": SYSTEM}}, "systems.HierEnc has the name of a model"),
        ({"systems": {"Lead-3": SYSTEM}}, "systems.Lead-3 has the name of a model or a baseline"),
        ({"systems": {"X": SYSTEM | {"dataset": "anonymized"}}}, "X .+ with anonymize=false"),
        ({"systems": {"X": SYSTEM | {"rerankers": ["best"]}}}, "X.rerankers: 'best' is not one"),
        ({"faithfulness.rerankers": ["best"]}, "faithfulness.rerankers: 'best' is not one"),
    ],
)
def test_inconsistent_parameter_raises_single_line_error(changes, message):
    with pytest.raises(PrecisError, match=rf"\Aparams\.yaml: .*{message}.*\Z"):
        support.build_study_config(changes)

"""Tiny Transformers checkpoints with random weights, built without a network.

Importing this module skips the importing test module if the extra `pretrained` is not installed.
"""

import string

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
tokenizers = pytest.importorskip("tokenizers")

MAX_SOURCE_LENGTH = 64
BOS_ID, PAD_ID, EOS_ID, UNK_ID = range(4)
SPECIAL_TOKENS = {
    "bos_token": "<s>",
    "pad_token": "<pad>",
    "eos_token": "</s>",
    "unk_token": "<unk>",
}
WORDS = (
    "The Police Monday the a of to in and on for said was has will council city river bridge storm "
    "school mayor plan vote year people new close open flood report"
)
SUFFIXES = ["s", "ed", "ing"]
PIECES = [
    *SPECIAL_TOKENS.values(),
    *(f"▁{word}" for word in WORDS.split()),
    *SUFFIXES,
    *sorted(set("▁.,:" + string.ascii_lowercase) - set(SUFFIXES)),
]

_BART_SIZES = {
    "d_model": 16,
    "max_position_embeddings": MAX_SOURCE_LENGTH,
    "init_std": 0.5,
    **{
        f"{stack}_{name}": size
        for stack in ("encoder", "decoder")
        for name, size in {"layers": 2, "attention_heads": 2, "ffn_dim": 32}.items()
    },
}
_T5_SIZES = {"d_model": 16, "d_kv": 8, "d_ff": 32, "num_layers": 2, "num_heads": 2}
_SIZES_BY_MODEL_TYPE = {
    **dict.fromkeys(["t5", "mt5", "umt5", "longt5"], _T5_SIZES),
    "led": _BART_SIZES | {"attention_window": 8},
}


def build_tiny_tokenizer():
    """Return a SentencePiece-style tokenizer of `PIECES` that appends the end token."""
    model = tokenizers.models.Unigram([(piece, -1.0) for piece in PIECES], unk_id=UNK_ID)
    tokenizer = tokenizers.Tokenizer(model)
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    tokenizer.decoder = tokenizers.decoders.Metaspace()
    tokenizer.post_processor = tokenizers.processors.TemplateProcessing(
        single="$A </s>", special_tokens=[("</s>", EOS_ID)]
    )
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, model_max_length=MAX_SOURCE_LENGTH, **SPECIAL_TOKENS
    )


def build_tiny_model(model_type="bart", seed=0):
    """Return a random encoder-decoder whose outputs depend on its input, and vary in length."""
    torch.manual_seed(seed)
    config = transformers.AutoConfig.for_model(
        model_type,
        vocab_size=len(PIECES),
        bos_token_id=BOS_ID,
        pad_token_id=PAD_ID,
        eos_token_id=EOS_ID,
        decoder_start_token_id=PAD_ID,
        **_SIZES_BY_MODEL_TYPE.get(model_type, _BART_SIZES),
    )
    model = transformers.AutoModelForSeq2SeqLM.from_config(config).eval()
    with torch.no_grad():
        # Small embeddings keep a model with tied weights from repeating its input token.
        model.get_output_embeddings().weight.normal_(std=0.3)[EOS_ID] *= 2
    return model


def save_tiny_checkpoint(directory, model_type="bart", seed=0, **generation_options):
    """Write a checkpoint that `PretrainedGenerator.load` accepts, and return `directory`.

    Args:
        generation_options: Arguments of `generate`. They replace the defaults, under which a
            summary has 4 to 15 tokens.
    """
    model = build_tiny_model(model_type, seed)
    defaults = {"num_beams": 4, "min_length": 5, "max_length": 16, "forced_eos_token_id": None}
    model.generation_config.update(**defaults | generation_options)
    if model_type == "t5":
        model.config.task_specific_params = {"summarization": {"prefix": "report: "}}
    model.save_pretrained(directory)
    build_tiny_tokenizer().save_pretrained(directory)
    return directory

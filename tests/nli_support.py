"""A tiny NLI checkpoint with random weights, built without a network.

Importing this module skips the importing test module if the extra `pretrained` is not installed.
"""

from pretrained_support import PAD_ID, PIECES, build_tiny_tokenizer, torch, transformers

NLI_LABELS = ("contradiction", "neutral", "entailment")


def save_tiny_nli_checkpoint(directory, labels=NLI_LABELS):
    """Write a checkpoint that `Judge.load` accepts, and return `directory`."""
    torch.manual_seed(0)
    tokenizer = build_tiny_tokenizer()
    config = transformers.BertConfig(
        vocab_size=len(PIECES),
        pad_token_id=PAD_ID,
        hidden_size=16,
        intermediate_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        max_position_embeddings=tokenizer.model_max_length,
        initializer_range=0.5,
        id2label=dict(enumerate(labels)),
    )
    transformers.BertForSequenceClassification(config).save_pretrained(directory)
    tokenizer.save_pretrained(directory)
    return directory

"""The named decoding methods, each of which resolves to configs of the one beam search."""

from typing import NamedTuple

from precis.config.additions import CUSTOM_PENALTIES
from precis.config.base import BaseConfig
from precis.config.sections import DecodeSection

GREEDY, BEAM, BLOCKED, SAMPLE = "greedy", "beam", "blocked", "sample"
DBS_G, DBS_L, LOCAL = "dbs-g", "dbs-l", "local"


class DecodingMethod(NamedTuple):
    """Which parameters of `decode` a method uses.

    Attributes:
        uses_beams: It runs once per value of `decode.beams`.
        uses_groups: It searches in groups with Hamming diversity (thesis eq. 3.15).
        uses_beta: It applies a repetition penalty (eq. 3.16, or `custom_penalty`).
        uses_constraints: It applies n-gram blocking, a minimum length and a length penalty, and
            does not stop early.
        custom_penalty: The addition that replaces eq. 3.16.
    """

    uses_beams: bool = True
    uses_groups: bool = False
    uses_beta: bool = False
    uses_constraints: bool = False
    custom_penalty: str | None = None


BUILTIN_METHODS = {
    GREEDY: DecodingMethod(uses_beams=False),
    BEAM: DecodingMethod(),
    DBS_G: DecodingMethod(uses_groups=True),
    DBS_L: DecodingMethod(uses_groups=True, uses_beta=True),
    LOCAL: DecodingMethod(uses_beta=True),
    BLOCKED: DecodingMethod(uses_constraints=True),
    SAMPLE: DecodingMethod(uses_beams=False),
}


def get_methods() -> dict[str, DecodingMethod]:
    """Return the built-in methods, and `NAME` and `dbs-NAME` for each custom penalty."""
    methods = dict(BUILTIN_METHODS)
    for name in CUSTOM_PENALTIES.list_names():
        method = DecodingMethod(uses_beta=True, custom_penalty=name)
        methods.setdefault(name, method)
        methods.setdefault(f"dbs-{name}", method._replace(uses_groups=True))
    return methods


class GenerationConfig(BaseConfig):
    """The parameters of one search. Those that its method does not use keep their defaults.

    A constraint that is None takes the model's value: see `decoding.generation.ModelSettings`.

    Attributes:
        beam_size: Hypotheses per article (K), or the number of samples.
        group_count: Groups of equal size into which the beam is divided (G).
        diversity_penalty: Subtracted per earlier group that chose a token at this step (lambda).
        beta: Weight of the repetition penalty, or of `custom_penalty`.
        ban_unk: Whether UNK is excluded from the output. Pre-trained models ignore it.
        min_length: Tokens that must precede the end token.
        length_penalty: Finished hypotheses are ranked by `score / length ** length_penalty`.
        no_repeat_ngram_size: If positive, no n-gram of this size occurs twice.
        early_stopping: Whether a group stops once it has finished as many hypotheses as it has
            slots, as in the thesis, even if a live hypothesis could still outrank them.
        temperature: If positive, tokens are sampled at this temperature.
        top_k: If positive, only this many of the best tokens can be sampled.
        seed: Seed for sampling.
        custom_penalty: Name of the addition that replaces the built-in repetition penalty.
    """

    beam_size: int = 1
    group_count: int = 1
    diversity_penalty: float = 0.0
    beta: float = 0.0
    ban_unk: bool = True
    min_length: int | None = None
    length_penalty: float | None = None
    no_repeat_ngram_size: int | None = None
    early_stopping: bool | None = None
    temperature: float = 0.0
    top_k: int | None = None
    seed: int = 0
    custom_penalty: str | None = None


def build_generation_configs(name: str, decode: DecodeSection, seed: int) -> list[GenerationConfig]:
    """Return the searches that the method `name` runs, in order of increasing beam size."""
    config = GenerationConfig(ban_unk=decode.ban_unk)
    if name == SAMPLE:
        # Each sample is a group of one, with no penalty between groups.
        sizes = {"beam_size": decode.samples, "group_count": decode.samples}
        return [config.replace(**sizes, temperature=decode.temperature, seed=seed)]
    method = get_methods()[name]
    if method.uses_groups:
        config = config.replace(diversity_penalty=decode.diversity)
    if method.uses_beta:
        config = config.replace(beta=decode.beta, custom_penalty=method.custom_penalty)
    if method.uses_constraints:
        config = config.replace(
            min_length=decode.min_length,
            length_penalty=decode.length_penalty,
            no_repeat_ngram_size=decode.block_ngrams,
            early_stopping=False,
        )
    return [
        config.replace(
            beam_size=beam_size,
            group_count=(decode.groups or beam_size) if method.uses_groups else 1,
        )
        for beam_size in (sorted(set(decode.beams)) if method.uses_beams else [1])
    ]

"""Resolution of decoding methods to the configs of the search."""

from precis.config.generation import BUILTIN_METHODS, GenerationConfig, build_generation_configs
from precis.config.sections import DecodeSection

DECODE = DecodeSection(
    split="test",
    beams=[4, 2],
    groups=None,
    diversity=1.0,
    beta=2.0,
    ban_unk=True,
    min_length=9,
    samples=6,
    temperature=0.5,
)


def test_generation_config_holds_only_the_parameters_of_its_method():
    configs = {name: build_generation_configs(name, DECODE, seed=7)[-1] for name in BUILTIN_METHODS}
    assert configs == {
        "greedy": GenerationConfig(),
        "beam": GenerationConfig(beam_size=4),
        "dbs-g": GenerationConfig(beam_size=4, group_count=4, diversity_penalty=1.0),
        "dbs-l": GenerationConfig(beam_size=4, group_count=4, diversity_penalty=1.0, beta=2.0),
        "local": GenerationConfig(beam_size=4, beta=2.0),
        "blocked": GenerationConfig(
            beam_size=4,
            min_length=9,
            length_penalty=1.0,
            no_repeat_ngram_size=3,
            early_stopping=False,
        ),
        "sample": GenerationConfig(beam_size=6, group_count=6, temperature=0.5, seed=7),
    }


def test_beam_sizes_are_sorted_and_deduplicated_with_a_fixed_group_count():
    configs = build_generation_configs("dbs-g", DECODE.replace(beams=[4, 2, 4], groups=2), seed=0)
    assert [(config.beam_size, config.group_count) for config in configs] == [(2, 2), (4, 2)]

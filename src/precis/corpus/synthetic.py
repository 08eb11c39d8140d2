"""Generate synthetic news stories from `synthetic.yaml`, so that a study needs no download.

A story is a function of the sequence of random calls. Reordering them changes the sample corpus.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from ruamel.yaml import YAML

from precis.config.tasks import NEWS, TaskConfig
from precis.corpus.document import SPLITS, Document, SplitSizes

DEFAULT_SIZES = {"train": 4000, "validation": 200, "test": 200}
# Narrow length ranges minimize padding, and thus the training time on the sample corpus.
ARTICLE_TOKEN_RANGE = range(90, 131)
SUMMARY_TOKEN_RANGE = range(25, 41)

_TOKEN = re.compile(r"\w+(?:[-,]\w+)*|\S")


@dataclass
class _Mention:
    """A format argument that renders as `full_name` once, and as `short_name` afterwards."""

    full_name: str
    short_name: str
    is_introduced: bool = False

    def __format__(self, format_spec: str) -> str:
        name = self.short_name if self.is_introduced else self.full_name
        self.is_introduced = True
        return name


@dataclass(frozen=True)
class _Bindings:
    """The values of the template placeholders in one story."""

    slot_values: dict[str, str]
    names: dict[str, tuple[str, str]]  # full and short name by role

    def render(self, template: str) -> str:
        """Substitute the placeholders. The first mention of each name in `template` is in full."""
        mentions = {role: _Mention(*forms) for role, forms in self.names.items()}
        return template.format(**self.slot_values, **mentions)


def generate_splits(
    sizes: SplitSizes, seed: int, *, task: TaskConfig = NEWS
) -> Iterator[tuple[str, Document]]:
    """Yield `sizes[split]` stories per split, each after its split. None selects the default."""
    for split in SPLITS:
        for index in range(sizes[split] or DEFAULT_SIZES[split]):
            yield split, generate_story(f"{split}-{index:05}", seed, task=task)


def generate_story(story_id: str, seed: int, *, task: TaskConfig = NEWS) -> Document:
    """Return the story that `story_id` and `seed` determine, independently of any other story.

    Its summary is the highlights or the headline, according to `task.synthetic_summary_field`.
    """
    rng = Random(f"{seed}:{story_id}")
    topic = rng.choice(list(load_templates()["topics"].values()))
    while True:  # rejection sampling on the lengths
        article_template, highlights_template = _draw_templates(topic, rng)
        bindings = _draw_bindings(topic, rng)
        article, highlights = map(bindings.render, (article_template, highlights_template))
        if (
            count_tokens(article) in ARTICLE_TOKEN_RANGE
            and count_tokens(highlights) in SUMMARY_TOKEN_RANGE
        ):
            break
    headline = bindings.render(rng.choice(topic["headlines"]))
    summaries = {"highlights": highlights, "headline": headline}
    return Document(story_id, article, summaries[task.synthetic_summary_field])


def count_tokens(text: str) -> int:
    """Count words and punctuation marks, so that stories do not depend on the real tokenizer."""
    return len(_TOKEN.findall(text))


@cache
def load_templates() -> dict[str, Any]:
    """Return the content of `synthetic.yaml`, whose header describes its structure."""
    return YAML(typ="safe").load(files(__package__).joinpath("synthetic.yaml").read_bytes())


def _draw_templates(topic: Mapping[str, Any], rng: Random) -> tuple[str, str]:
    """Return the template of an article and the template of its highlights."""
    lead, *facts = topic["facts"]
    fact_indices = sorted(rng.sample(range(len(facts)), rng.randint(4, 5)))
    # Taking the largest keys u^(1/weight) is weighted sampling without replacement.
    ranked = sorted(fact_indices, key=lambda index: -(rng.random() ** (1 / facts[index]["weight"])))
    highlighted_facts = [facts[index] for index in sorted(ranked[: rng.randint(2, 3)])]

    second_sentence, *body = (rng.choice(facts[index]["article"]) for index in fact_indices)
    body += rng.sample(topic["asides"], rng.randint(1, 2))
    body += rng.sample(load_templates()["asides"], rng.randint(1, 2))
    rng.shuffle(body)
    sentences = [rng.choice(lead["article"]), second_sentence, *body]
    highlights = [rng.choice(fact["highlight"]) for fact in (lead, *highlighted_facts)]
    return " ".join(sentences), "\n".join(highlights)


def _draw_bindings(topic: Mapping[str, Any], rng: Random) -> _Bindings:
    slots = load_templates()["slots"] | topic["slots"]
    slot_values = {slot: _draw_slot_value(domain, rng) for slot, domain in slots.items()}
    return _Bindings(slot_values, _draw_names(topic["names"], rng))


def _draw_slot_value(domain: list[str] | dict[str, int], rng: Random) -> str:
    if isinstance(domain, list):
        return rng.choice(domain)
    return f"{rng.randrange(domain['from'], domain['to'] + 1, domain.get('step', 1)):,}"


def _draw_names(entity_types: Mapping[str, str], rng: Random) -> dict[str, tuple[str, str]]:
    """Return a full and a short name for each role. No two share a given name or a stem."""
    templates = load_templates()
    given_names = rng.sample(templates["given_names"], len(entity_types))
    stems = rng.sample(templates["stems"], len(entity_types))
    names = {}
    for role, given_name, stem in zip(entity_types, given_names, stems, strict=True):
        forms = templates["entity_types"][entity_types[role]]
        short_name = stem + rng.choice(forms["endings"])
        full_name = rng.choice(forms["full"]).format(given=given_name, name=short_name)
        names[role] = full_name, short_name
    return names

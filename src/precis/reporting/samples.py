"""Tables of sample outputs. Articles are selected by index, never by the quality of an output."""

from collections.abc import Mapping

from precis.core.paths import SHOWCASE_SPLIT
from precis.reporting import markdown as md
from precis.reporting.markdown import Markdown
from precis.reporting.system import System
from precis.reporting.views import DatasetView, ModelView
from precis.text.entities import restore
from precis.text.examples import Example

QUOTED_SENTENCE_COUNT = 4


def get_example(view: ModelView, split: str, index: int) -> Example:
    """Return the example of `split` at `index`, modulo the number of examples."""
    examples = view.dataset.examples[split]
    return examples[index % len(examples)]


def format_samples(view: ModelView, systems: Mapping[str, System], index: int) -> Markdown:
    """Apply `format_sample` to the article at `index` of every quotable split."""
    return md.join_blocks(
        *(format_sample(view, systems, split, index) for split in view.quotable_splits)
    )


def format_sample(
    view: ModelView, systems: Mapping[str, System], split: str, index: int
) -> Markdown:
    """Tabulate the summaries of one article by `systems`, which is keyed by row label."""
    example = get_example(view, split, index)
    outputs = {
        label: view.get_summaries(system, split)[example.id] for label, system in systems.items()
    }
    return format_outputs(view, split, example, outputs)


def format_outputs(
    view: DatasetView, split: str, example: Example, outputs: Mapping[str, str]
) -> Markdown:
    """Tabulate an example's first sentences, its reference and `outputs`, with entities restored.

    `outputs` maps each row label to a tokenized text.
    """
    origin = "written for this project" if split == SHOWCASE_SPLIT else f"of the {split} split"
    article_label = "Its first sentence" + ("" if view.task.reads_first_sentence_only else "s")
    texts = {
        article_label: "\n".join(example.article.split("\n")[:QUOTED_SENTENCE_COUNT]),
        "Reference": example.summary,
        **outputs,
    }
    rows = [
        [label, restore(text, example.entities).replace("\n", " ¶ ")]
        for label, text in texts.items()
    ]
    return md.join_blocks(
        f"Article {md.format_italic(example.id)}, {origin}:",
        md.format_table(["Source", "Text (¶ ends a sentence)"], rows),
    )

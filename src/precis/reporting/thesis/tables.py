"""The thesis's tables, with measured and published values."""

from collections.abc import Mapping

from precis.config.generation import DBS_L
from precis.config.names import RerankerName
from precis.config.presets import flatten_keys
from precis.config.sources import HUB_SOURCE, SAMPLE_SOURCE
from precis.reporting import markdown as md
from precis.reporting.markdown import MISSING, Markdown
from precis.reporting.provenance import format_dropped_counts
from precis.reporting.published import (
    PUBLISHED,
    THESIS_TEST_ARTICLE_COUNT,
    format_as_published,
    get_anonymized_comparisons,
    get_thesis_decoding_seconds,
    get_thesis_rouge,
)
from precis.reporting.statistics import compute_decoding_seconds, estimate_mean
from precis.reporting.sweep.tables import format_beam_sweep, format_thesis_row, list_beam_headings
from precis.reporting.system import FULL_LENGTH, LEAD_3, LENGTH_LABELS, System, list_rouge_columns
from precis.reporting.thesis import timings
from precis.reporting.thesis.view import ThesisView
from precis.reporting.views import ScoreView
from precis.scoring.names import METRIC_LABELS

FULL_SPLIT_RERANKERS = (
    RerankerName.NONE,
    RerankerName.TOP5SENT,
    RerankerName.COMPOSED,
    RerankerName.EXTRACTIVE,
    RerankerName.FAITHFUL,
)


def format_scale(view: ThesisView) -> Markdown:
    """Compare the sizes of the data and of the main model with the thesis's."""
    config, counts = view.config, view.dataset.counts
    train_count = counts["splits"]["train"]["used"]
    published_train_count = PUBLISHED["corpus"]["train"]["used"]
    published_epoch_count = PUBLISHED["training"].get(view.model, {}).get("epochs", 0)
    published_settings = {key: value for key, (_, value) in PUBLISHED["settings"].items()}
    sizes = {
        "Training articles": (train_count, published_train_count),
        f"Articles seen in training by {view.model}": (
            view.get_curve(view.model)["articles"].sum(),
            published_train_count * published_epoch_count,
        ),
        "Input tokens": (config.text.max_input, published_settings["text.max_input"]),
        "Hidden size": (config.network.hidden, published_settings["network.hidden"]),
        f"Articles scored ({config.decode.split} split)": (
            view.scores.article_count,
            THESIS_TEST_ARTICLE_COUNT,
        ),
    }
    rows = [
        [label, f"{measured:,}", f"{published:,}" if published else MISSING]
        for label, (measured, published) in sizes.items()
    ]
    casing = "lower-cased" if counts["lower_cased"] else "cased"
    source = md.format_italic(counts["source"])
    origin = f"This run trained on {train_count:,} {casing} articles from {source}"
    if counts["source"] not in (HUB_SOURCE, SAMPLE_SOURCE):
        origin += ", not on the full, cased CNN/Daily Mail of the Hugging Face hub"
    return md.join_blocks(md.format_table(["", "This run", "Thesis"], rows), f"{origin}.")


def format_document_counts(view: ThesisView) -> Markdown:
    """Format Table 4.1: the documents of each split."""
    rows = []
    for name, published in PUBLISHED["corpus"].items():
        split = view.dataset.counts["splits"][name]
        counts = (split["read"], split["used"], published["available"], published["used"])
        rows.append([name, *(f"{count:,}" for count in counts), format_dropped_counts(split)])
    header = ["Split", "Read", "Used", "Thesis: had", "Thesis: used", "Dropped here"]
    return md.format_table(header, rows)


def format_settings(view: ThesisView) -> Markdown:
    """Format Table 4.2: the hyperparameters, with sizes limited to the actual vocabulary's."""
    input_size = view.dataset.vocabulary_size
    output_size = min(input_size, view.config.vocabulary.output)
    values = dict(flatten_keys(view.config.model_dump())) | {
        "vocabulary.input": input_size,
        "vocabulary.output": output_size,
        "train.sampled_classes": min(output_size, view.config.train.sampled_classes),
    }
    rows = [
        [label, key, values[key], published]
        for key, (label, published) in PUBLISHED["settings"].items()
    ]
    return md.format_table(["Setting", "Parameter", "This run", "Thesis"], rows)


def format_training_costs(view: ThesisView) -> Markdown:
    """Format Table 4.3: each model's size, epochs, and training and decoding times."""
    rows, train_count = [], view.dataset.counts["splits"]["train"]["used"]
    for system in view.list_model_systems(view.min_beam_size):
        curve = view.get_curve(system.model)
        articles_per_second = (curve["articles"] / curve["seconds"]).median()
        rows.append(
            [
                system.model,
                f"{view.artifacts.models[system.model].parameter_count:,}",
                f"{curve['epoch'].iloc[-1]:.0f}",
                f"{train_count / articles_per_second:,.0f}",
                f"{articles_per_second:,.1f}",
                _format_decoding_seconds(view, system),
            ]
        )
        if published := PUBLISHED["training"].get(system.model):
            epoch_seconds = published["hours"] * 3600
            cells = [
                MISSING,
                published["epochs"],
                f"{epoch_seconds:,.0f}",
                f"{PUBLISHED['corpus']['train']['used'] / epoch_seconds:.1f}",
                _format_seconds(get_thesis_decoding_seconds(system)),
            ]
            rows.append(format_thesis_row(cells))
    header = ["Model", "Weights", "Epochs", "Seconds an epoch", "Articles a second"]
    header.append(f"Decoding {THESIS_TEST_ARTICLE_COUNT} articles at K = {view.min_beam_size}, s")
    return md.join_blocks(md.format_table(header, rows), timings.describe_unequal_conditions(view))


def format_rouge_by_model(view: ThesisView) -> Markdown:
    """Format Table 4.4: each model's ROUGE at the smallest beam size."""
    systems = {
        system.model: system for system in [*view.list_model_systems(view.min_beam_size), LEAD_3]
    }
    return md.join_blocks(
        *(_format_rouge_intervals(view.scores, systems, length, {}) for length in LENGTH_LABELS)
    )


def format_departures(view: ThesisView) -> Markdown:
    """List the departures from the thesis's equations and limits that no parameter undoes."""
    text, (_, word_limit) = view.config.text, PUBLISHED["settings"]["text.max_input"]
    return md.format_list(
        [
            "Eq. 2.10 applies the GRU's reset gate before the recurrent product. We apply it "
            "after, as cuDNN does.",
            "§4.2 shuffles all examples, and eq. 3.9 averages the loss within a summary. We batch "
            "summaries of similar length, and average over a batch's tokens.",
            f"§4.2 limits a document to {word_limit} words. We limit HierEnc only by its number "
            f"and length of sentences, so in this run it reads up to "
            f"{text.max_sentences * text.max_sentence_length + 1:,} tokens, and AttnSeq2Seq up to "
            f"{text.max_input:,}.",
        ]
    )


def format_rouge_by_beam_size(view: ThesisView) -> Markdown:
    """Format Table 4.5: each model's ROUGE at each beam size."""
    systems = view.list_model_systems(view.max_beam_size)
    return format_beam_sweep(view, {system.model: system for system in systems})


def format_decoding_times(view: ThesisView) -> Markdown:
    """Format Table 4.6: each model's decoding time at each beam size."""
    rows = []
    for system in view.list_model_systems(view.max_beam_size):
        variants = view.list_beam_variants(system)
        rows.append(
            [system.model, *(_format_decoding_seconds(view, variant) for variant in variants)]
        )
        if system.model in PUBLISHED["decoding_seconds"]:
            published = map(get_thesis_decoding_seconds, variants)
            rows.append(format_thesis_row([_format_seconds(seconds) for seconds in published]))
    title = f"Seconds for {THESIS_TEST_ARTICLE_COUNT} articles"
    table = md.format_table([title, *list_beam_headings(view)], rows)
    return md.join_blocks(table, timings.describe_unequal_conditions(view))


def format_full_split_scores(view: ThesisView) -> Markdown:
    """Tabulate the systems that decoded all of `decode.split`, if the others decoded a subset."""
    scores = ScoreView(view.dataset.scores, view.config.seed)
    if scores.article_count == view.scores.article_count:
        return Markdown("Every table here covers the whole split.")
    systems = {
        system.label: system for system in scores.systems if system.reranker in FULL_SPLIT_RERANKERS
    }
    return md.join_blocks(
        f"The other tables cover {view.scores.article_count:,} articles, a random draw. These "
        f"systems also decoded all {scores.article_count:,}.",
        _format_rouge_intervals(scores, systems, FULL_LENGTH, {}),
    )


def format_other_systems(view: ThesisView, length: str) -> Markdown:
    """Format Table 4.8 (`length` is `75b`) or 4.9 (`full`): a comparison with other papers."""
    pointer_model = view.config.find_pointer_model(anonymized=True)
    candidates = [
        view.get_widest_system(),
        view.get_widest_system(DBS_L, RerankerName.TOP5SENT),
        view.get_widest_system(DBS_L, RerankerName.ORACLE),
        *(view.scores.list_sampling_systems(pointer_model) if pointer_model else []),
        LEAD_3,
    ]
    systems = {system.label: system for system in view.scores.filter_systems(candidates)}
    return _format_rouge_intervals(view.scores, systems, length, get_anonymized_comparisons(length))


def _format_rouge_intervals(
    scores: ScoreView,
    systems: Mapping[str, System],
    length: str,
    other_papers: Mapping[str, list[float]],
) -> Markdown:
    rows = [
        [
            label,
            *(
                md.format_interval(estimate_mean(scores, system, column))
                for column in list_rouge_columns(length)
            ),
            md.format_italic(md.format_scores(get_thesis_rouge(system, length))),
        ]
        for label, system in systems.items()
    ]
    for label, published in other_papers.items():
        published_cell = md.format_italic(" / ".join(format_as_published(published)))
        rows.append([label, *[MISSING] * len(METRIC_LABELS), published_cell])
    return md.format_table([LENGTH_LABELS[length], *METRIC_LABELS.values(), "Published"], rows)


def _format_decoding_seconds(view: ThesisView, system: System) -> str:
    batches = view.select_timings(system)
    return _format_seconds(compute_decoding_seconds(batches, THESIS_TEST_ARTICLE_COUNT))


def _format_seconds(seconds: float | None) -> str:
    return MISSING if seconds is None else f"{seconds:,.{0 if seconds >= 60 else 1}f}"

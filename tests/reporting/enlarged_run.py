"""The run of `known_run` with enough observations for corrected intervals, and the same means."""

from dataclasses import replace

import pandas as pd

COPY_COUNT = 5


def enlarge_run(artifacts):
    """Repeat every scored article, under new ids, and every timed batch `COPY_COUNT` times."""
    return replace(
        artifacts,
        datasets={
            name: replace(
                dataset,
                scores=_repeat_articles(dataset.scores),
                faithfulness=_repeat_articles(dataset.faithfulness),
            )
            for name, dataset in artifacts.datasets.items()
        },
        searches={
            key: replace(search, timings=pd.concat([search.timings] * COPY_COUNT))
            for key, search in artifacts.searches.items()
        },
        extras={
            name: replace(
                extra, scores={run: _repeat_articles(rows) for run, rows in extra.scores.items()}
            )
            for name, extra in artifacts.extras.items()
        },
    )


def shift_scores(artifacts, dataset_name, query, **offsets):
    """Add `offsets`, by column, to the dataset's per-article scores that match `query`."""
    dataset = artifacts.datasets[dataset_name]
    is_selected = dataset.scores.eval(query)
    columns = {name: dataset.scores[name] + offsets[name] * is_selected for name in offsets}
    dataset = replace(dataset, scores=dataset.scores.assign(**columns))
    return replace(artifacts, datasets=artifacts.datasets | {dataset_name: dataset})


def remove_extra(artifacts, name):
    extras = {key: extra for key, extra in artifacts.extras.items() if key != name}
    return replace(artifacts, extras=extras)


def _repeat_articles(rows):
    copies = [rows.assign(id=rows["id"] + "x" * index) for index in range(COPY_COUNT)]
    return pd.concat(copies, ignore_index=True)

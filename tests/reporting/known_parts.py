"""Records of parts of the known run, as separate runs of `precis preset --only` would leave."""

from dataclasses import replace

from precis.config.sections import KEPT, OmittedSection
from precis.reporting.records.combination import remove_entries


def select_part(record, *names):
    """Keep the entries that have one of `names`, or that belong to a part of that name."""
    config = record.config
    removed = [key for key in record.entries if {key, config.get_part(key)}.isdisjoint(names)]
    omitted = OmittedSection(
        models={key: {} if key in removed else KEPT for key in config.models},
        systems={key: {} if key in removed else KEPT for key in config.systems},
    )
    return replace_config(remove_entries(record, removed), omitted=omitted)


def replace_config(record, **changes):
    """Replace sections of the config. A dict holds new values for keys of its section."""
    changes = {
        name: getattr(record.config, name).replace(**value) if isinstance(value, dict) else value
        for name, value in changes.items()
    }
    return replace(record, config=record.config.replace(**changes))


def replace_metadata(record, **changes):
    return replace(record, metadata=record.metadata.model_copy(update=changes))


def replace_table(record, name, table):
    return replace(record, tables=record.tables | {name: table})

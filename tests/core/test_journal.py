"""Recovery of a journal whose last write was interrupted."""

from hypothesis import given
from hypothesis import strategies as st

from precis.core.journal import Journal


@given(st.lists(st.text(), max_size=4), st.floats(0, 1))
def test_truncated_journal_keeps_complete_records_and_accepts_appends(
    tmp_path_factory, records, kept_fraction
):
    path = tmp_path_factory.mktemp("journal") / "records.jsonl"
    journal = Journal(path)
    for record in records:
        journal.append(record)
    truncated_content = path.read_bytes()[: int(kept_fraction * path.stat().st_size)]
    path.write_bytes(truncated_content)
    Journal(path).append("next")
    assert Journal(path).records == [*records[: truncated_content.count(b"\n")], "next"]

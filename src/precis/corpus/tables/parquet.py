"""Stream the rows of a Parquet file."""

import os
from collections.abc import Iterator

from precis.corpus.io import File, check_expansion, open_bytes, wrap_read_errors
from precis.corpus.tables.columns import Row

_BATCH_SIZE = 256


def read_parquet_rows(file: File) -> Iterator[tuple[str, Row]]:
    """Yield each row after its location."""
    # Slow to import, and unused by the `source` stage, which runs on every `dvc repro`.
    import pyarrow as pa
    import pyarrow.parquet as pq

    with (
        open_bytes(file) as stream,
        wrap_read_errors(file, pa.ArrowException, ValueError, OverflowError),
    ):
        table = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        row_groups = map(table.metadata.row_group, range(table.num_row_groups))
        expanded_bytes = sum(row_group.total_byte_size for row_group in row_groups)
        check_expansion(file, stream.seek(0, os.SEEK_END), expanded_bytes)
        batches = table.iter_batches(batch_size=_BATCH_SIZE)
        rows = (row for batch in batches for row in batch.to_pylist())
        for row_number, row in enumerate(rows, 1):
            yield f"{file}, row {row_number}", row

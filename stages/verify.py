"""Check the published reports against their records. It needs no run, corpus or model."""

import sys

from precis.config.study import StudyConfig
from precis.core.errors import PrecisError, escape_control_characters
from precis.reporting.verification import find_discrepancies


def run(config: StudyConfig) -> None:
    """Print each discrepancy, and fail if there is any."""
    discrepancies = list(find_discrepancies())
    for discrepancy in discrepancies:
        print(escape_control_characters(discrepancy), file=sys.stderr)
    if discrepancies:
        raise PrecisError(
            f"verification failed, with {len(discrepancies)} discrepancies; `make republish` "
            "renders the pages again from the records"
        )
    print("The published reports and the documents' excerpts match their records.")

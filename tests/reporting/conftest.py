import pytest
from reporting.known_run import STUDY, write_known_run

from precis.core import paths
from precis.reporting.artifacts import build_artifacts
from precis.reporting.records.collection import collect_record
from precis.reporting.records.storage import write_quotes, write_record


@pytest.fixture(scope="session")
def run_directory(tmp_path_factory):
    root = tmp_path_factory.mktemp("known-run")
    write_known_run(root)
    record = collect_record(root)
    write_record(root / paths.RECORD, record)
    write_quotes(root / paths.QUOTES, record)
    return root


@pytest.fixture(scope="session")
def record(run_directory):
    """The record of the known run, before storage rounds its scores."""
    return collect_record(run_directory)


@pytest.fixture(scope="session")
def artifacts(record):
    return build_artifacts(record, STUDY)

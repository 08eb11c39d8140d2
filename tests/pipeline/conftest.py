import pytest


@pytest.fixture
def study(committed_study):
    """The module's finished DVC study. Each test's changes are reverted afterwards."""
    yield committed_study
    committed_study.reset()

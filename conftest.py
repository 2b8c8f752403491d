"""What the tests and the examples of the README and the docs have in common."""

import gc

import pytest


def pytest_collection_finish():
    """Spares the garbage collector from walking every module, test and live picture again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _examples_run_in_a_scratch_folder(request):
    """Some of them write files."""
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))

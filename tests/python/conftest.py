"""Every test runs in an empty folder, and must leave no search running and no temporary file."""

import os
import tempfile
import time
from pathlib import Path

import nqueens as nq
import pytest
from samples import join_searches


@pytest.fixture(autouse=True)
def clean_slate(tmp_path, tmp_path_factory, monkeypatch):
    temporary = tmp_path_factory.mktemp("with a blank")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("PATH", str(Path(nq.__file__).parent / "bin"), prepend=os.pathsep)
    monkeypatch.setattr(tempfile, "tempdir", None)
    yield
    join_searches()
    # A program that was stopped leaves its folder to a guardian process, which takes a moment.
    deadline = time.monotonic() + 10
    while list(temporary.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not list(temporary.iterdir())


@pytest.fixture
def need():
    """need("pandas") gives the module. Without it the test is skipped, and scripts/test says so."""

    def module(name):
        try:
            return pytest.importorskip(name)
        except pytest.skip.Exception:
            with open(os.environ.get("NQ_SKIP_LOG", os.devnull), "a") as log:
                print(f"python_package needs the module {name}, which is not installed", file=log)
            raise

    return module

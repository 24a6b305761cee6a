"""The examples in the docstrings and in the docs."""

import doctest
import inspect
import pydoc
import re
from pathlib import Path

import nqueens as nq
import pytest
from nqueens import _core

ROOT = Path(__file__).parents[2]


def run_examples(text, name):
    examples = doctest.DocTestParser().get_doctest(text, {"nq": nq}, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0
    return tried


@pytest.mark.parametrize("name", nq.__all__)
def test_the_docstrings_are_true(name):
    thing = getattr(nq, name)
    tried = run_examples(thing.__doc__, name)
    if inspect.isfunction(thing):
        assert tried > 0
    for _, method in inspect.getmembers(thing, inspect.isfunction):
        if method.__module__.startswith("nqueens") and method.__doc__:
            run_examples(method.__doc__, method.__qualname__)


def test_help_is_true_and_has_every_option():
    assert run_examples(nq.__doc__, "nqueens") > 0
    shown = pydoc.render_doc(nq)
    assert all(name.replace("-", "_") in shown for name, *_ in _core.OPTIONS)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_pages_are_true(page):
    blocks = re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    assert run_examples("\n".join(blocks), page) > 0

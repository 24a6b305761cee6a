"""Whatever is passed in gives a result or an error that names the cause."""

import contextlib
import random
from pathlib import Path
from types import SimpleNamespace

import nqueens as nq
import pytest
from samples import NAUCK

MISTAKES = [
    ("nq.solve('8')", TypeError, "an Instance or a size"),
    ("nq.solve(8.0)", TypeError, "8.0"),
    ("nq.solve(True)", TypeError, "True"),
    ("nq.solve(0)", ValueError, "at least 1 row"),
    ("nq.solve(2**70)", ValueError, "out of range"),
    ("nq.solve(8, enigne='mrv')", TypeError, "did you mean 'engine'"),
    ("nq.solutions(8, sed=1)", ValueError, "did you mean 'seed'"),
    ("nq.solutions(8, limit=0)", ValueError, "limit must be at least 1"),
    ("nq.solve(8, seed=1.5)", TypeError, "seed: expected an int"),
    ("nq.solve(8, timeout=-1)", ValueError, "timeout"),
    ("nq.solve(8, amo='ladder\\0')", ValueError, "amo"),
    ("nq.solve(8, amo='ladder', engine='mrv')", ValueError, "`amo`"),
    ("nq.solve(8, engine=len)", TypeError, "engine"),
    ("nq.solve(8, solver='picosat', solver_command='true')", ValueError, "not both"),
    ("nq.solve(NAUCK, diagonals=3)", TypeError, "for reading"),
    ("nq.count(8, checkpoint=True)", TypeError, "checkpoint"),
    ("nq.Instance(8, queen=[(0, 0)])", TypeError, "did you mean 'queens'"),
    ("nq.Instance(8, queens=[(8, 0)])", ValueError, "(8, 0) is off the board"),
    ("nq.Instance(8, blocked=[(0, -1)])", ValueError, "blocked: (0, -1) is off the board"),
    ("nq.Instance(8, queens=(4, 1))", TypeError, "list of pairs"),
    ("nq.Instance(8, excluded=[('up', 1)])", ValueError, "'rising' or 'falling'"),
    ("nq.Instance(8, place=-1)", ValueError, "place"),
    ("nq.Instance(8, place=[(0, 0)])", TypeError, "queens="),
    ("nq.Instance(8, toroidal='no')", TypeError, "True or False"),
    ("nq.Instance(3, regions=['AB', 'AB'])", ValueError, "3 rows"),
    ("nq.Instance(regions=['AB', 'A'])", ValueError, "2 marks"),
    ("nq.check([2, 4, 1, 3])", ValueError, "(1, 4) is off the board"),
    ("nq.check({1, 3, 0, 2})", TypeError, "expected a board"),
    ("nq.read('missing.param')", OSError, "missing.param"),
    ("nq.encode(8, amo='pairwis')", ValueError, "did you mean 'pairwise'"),
    ("nq.encode(8, format='dimcas')", ValueError, "dimacs"),
    ("nq.encode(8).variable(0, 8)", ValueError, "off the board"),
    ("nq.encode(8, model='log').variable(0, 0)", ValueError, "direct"),
    ("nq.encode(NAUCK, numbering='compact').variable(4, 0)", ValueError, "rule that square out"),
    ("nq.encode(8).decode(None)", TypeError, "expected a model"),
    ("nq.encode(2000, amo='pairwise', memory='1G').clauses", ValueError, "memory"),
    ("nq.audit([[1, 2, 0]], 4)", ValueError, "literal 0"),
    ("nq.audit([1, 2], 4)", TypeError, "each clause"),
    ("nq.audit([[1.0]], 4)", TypeError, "1.0"),
    ("nq.audit([[2**30 + 1]], 4)", ValueError, "limit"),
    ("nq.audit([[1]])", TypeError, "which board"),
    ("nq.audit(SimpleNamespace(clauses=[], atmosts=[([1], 1)]), 4)", ValueError, "cardinality"),
    ("nq.count(4, amo=lambda x, new: None)", TypeError, "returned None"),
    ("nq.count(4, amo=lambda x, new: [[max(x) + 1]])", ValueError, "new_variable()"),
    ("nq.compare(4, seedz=1)", TypeError, "did you mean 'seeds'"),
    ("nq.compare(4, seeds=[42])", TypeError, "how many"),
    ("nq.Comparison(['n', 'engine'])", TypeError, "runs as dicts"),
    ("nq.solve(8, checkpoint='saved')", TypeError, "'checkpoint' does not apply"),
    ("nq.count(8, steps=3)", TypeError, "'steps' does not apply"),
    ("nq.encode(8, solver='cadical')", TypeError, "'solver' does not apply"),
    ("nq.audit([[1]], 1, amo='ladder')", TypeError, "'amo' does not apply"),
    ("nq.generate('blocked', 8, 3, engine='mrv')", TypeError, "'engine' does not apply"),
    ("nq.parse('n = 8', format='json')", TypeError, "'format' does not apply"),
    ("nq.solve(6, encoder=[[1]])", TypeError, "or a function"),
    ("nq.solve(8, engine='--piece amazon')", ValueError, "'--piece amazon'"),
    ("nq.count(8, engine='colour', leaps=[(1, 2)])", ValueError, "leaps (`leaps`)"),
    ("nq.compare(range(5, 5))", ValueError, "empty"),
    ("nq.compare(4, amo='pairwis')", ValueError, "did you mean 'pairwise'"),
]


@pytest.mark.parametrize(("code", "kind", "cause"), MISTAKES)
def test_a_mistake_is_named(code, kind, cause):
    with pytest.raises(nq.Error) as caught:
        eval(code, {"nq": nq, "NAUCK": NAUCK, "SimpleNamespace": SimpleNamespace})
    assert isinstance(caught.value, kind)
    assert cause in str(caught.value)


def test_a_hint_names_keywords_that_exist():
    amazons = nq.encode(8, leaps=[(1, 2)]).clauses
    assert any("give leaps=[(1, 2)]" in hint for hint in nq.audit(amazons, 8).hints)


class Shrinking:
    """A number that empties the list that it stands in."""

    def __init__(self, home):
        self.home = home

    def __index__(self):
        self.home.clear()
        return 1


def test_a_list_may_change_while_it_is_read():
    clause = [1, 2, 3]
    clause[0] = Shrinking(clause)
    assert nq.audit([clause], 1)


def test_odd_values_raise_only_the_packages_errors():
    odd = [None, True, -1, 0, 1, 4, 2**63, -(2**31), 0.5, float("nan"), object(), Path("no/such")]
    odd += ["", "max", "\udc80", "\ud800", b"4", range(3), NAUCK]
    odd += [[], [[]], [None], [[1], [-1]], [(0, 0)], [("rising", 9)], {1: 2}]
    keywords = ["queens", "excluded", "leaps", "regions", "place", "dominating", "progress", "amo"]
    keywords += ["seed", "timeout", "memory", "threads", "format", "map", "glyphs", "limit"]
    functions = [nq.Instance, nq.solve, nq.count, nq.encode, nq.check, nq.explain, nq.trace]
    functions += [nq.solutions, nq.parse, nq.audit, nq.audit_encoding, nq.encode(4).decode]
    generator = random.Random(1)
    for _ in range(1500):
        function = generator.choice(functions)
        first = generator.choice([4, generator.choice(odd)])
        with contextlib.suppress(nq.Error):
            function(first, **{generator.choice(keywords): generator.choice(odd)})
    assert nq.count(8) == 92

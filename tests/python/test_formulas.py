"""Formulas, audits, and the user's functions."""

import functools
import pickle
import threading
import traceback
from pathlib import Path
from types import SimpleNamespace

import nqueens as nq
import pytest
from samples import INSTANCES, NAUCK, chain, model_of, pairs, subsets, textbook, without_the_corner

NUMBERINGS = [{}, {"numbering": "shuffled", "seed": 3}, {"scramble": True}]


@pytest.mark.parametrize("options", [{"amo": "ladder"}, {"model": "log"}, {"amo": chain}])
def test_the_lists_are_the_clauses_of_the_file(options):
    formula = nq.encode(NAUCK, **options)
    formula.write("nauck.cnf")
    size, *lines = (line for line in Path("nauck.cnf").read_text().splitlines() if line[0] != "c")
    assert size == f"p cnf {formula.nv} {len(formula.clauses)}"
    assert [[int(word) for word in line.split()[:-1]] for line in lines] == formula.clauses
    assert list(pickle.loads(pickle.dumps(formula))) == formula.clauses
    assert nq.audit(formula)
    assert nq.audit("nauck.cnf").instance == NAUCK


@pytest.mark.parametrize("options", NUMBERINGS)
def test_variables_and_decoding_follow_the_numbering(options):
    formula = nq.encode(6, amo="pairwise", **options)
    formula.write("six.cnf")
    for board in nq.solutions(6):
        model = model_of(formula, board)
        assert all(set(clause) & set(model) for clause in formula.clauses)
        assert formula.decode(model) == board
        Path("answer").write_text(f"s SATISFIABLE\nv {' '.join(map(str, model))} 0\n")
        assert nq.decode("six.cnf", Path("answer")) == [board]


def test_a_wrong_answer_is_not_decoded():
    formula = nq.encode(4)
    with pytest.raises(ValueError, match="diagonal"):
        formula.decode(model_of(formula, nq.Board([0, 1, 2, 3])))
    with pytest.raises(nq.Disagreement):
        formula.decode("UNSAT")
    assert nq.encode(3).decode("UNSAT") is None


def test_clauses_go_to_and_from_pycosat(need):
    pycosat = need("pycosat")
    formula = nq.encode(NAUCK, amo="sequential", count_preserving=True)
    boards = [formula.decode(model) for model in pycosat.itersolve(formula.clauses)]
    assert sorted(boards) == list(nq.solutions(NAUCK))


def test_an_optimum_is_written_in_a_format_that_holds_it():
    formula = nq.encode(4, place="max")
    formula.write("most.wcnf")
    assert "p wcnf" in Path("most.wcnf").read_text()
    with pytest.raises(ValueError, match="wcnf"):
        list(formula)


def test_changes_to_the_list_are_never_ignored():
    formula = nq.encode(5, numbering="shuffled")
    formula.clauses.append([-formula.variable(0, 0)])
    assert nq.audit(formula).lost[0] == 0
    with pytest.raises(ValueError, match="was changed"):
        formula.write("five.cnf")


@pytest.mark.parametrize("instance", [instance for instance, _ in INSTANCES], ids=repr)
def test_an_encoder_gets_every_rule(instance):
    seen = []
    assert nq.audit(lambda shown: seen.append(shown) or nq.encode(shown), instance)
    assert seen == [instance]


def test_an_audit_takes_clauses_in_every_form():
    clauses = textbook(nq.Instance(5))
    forms = [clauses, iter(map(tuple, clauses)), SimpleNamespace(clauses=clauses), textbook]
    for formula in forms:
        findings = nq.audit(formula, 5)
        assert (findings.verdict, findings.kept, findings.admitted) == ("right", 10, None)


def test_findings_show_the_fault():
    clauses = without_the_corner(nq.Instance(5))
    findings = nq.audit(clauses, 5)
    assert (bool(findings), findings.sound, findings.complete) == (False, True, False)
    assert (findings.lost[0], findings.lines) == (0, [len(clauses)])
    assert "A solution that it loses" in str(findings)
    assert findings._repr_html_().count("<img") == 1
    assert pickle.loads(pickle.dumps(findings)) == findings

    shifted = [[literal + (1 if literal > 0 else -1) for literal in c] for c in clauses[:-1]]
    assert "`map` 2:" in nq.audit(shifted, 5).hints[0]
    assert nq.audit(shifted, 5, map="2:N:1")


def test_functions_serve_as_encodings_and_encoders():
    assert nq.count(6, amo=chain, threads=2) == nq.count(6, amo_rows=pairs, amo=pairs) == 4
    assert nq.count(4, place=2, cardinality=subsets) == nq.count(4, place=2)
    assert nq.count(NAUCK, encoder=textbook) == 2
    assert nq.encode(6, amo=pairs).clauses == nq.encode(6, amo="pairwise").clauses


def test_a_function_may_have_any_name():
    def pairwise(literals, new_variable):
        return pairs(literals, new_variable)

    for function in pairwise, functools.partial(pairs), lambda x, _: pairs(x, None):
        assert nq.solve(5, amo=function)


def test_a_command_serves_as_an_encoding():
    command = "theirs=nqueens amo encode ladder"
    assert nq.encode(5, amo_command=command).nv == nq.encode(5, amo="ladder").nv > 25


def test_an_encoder_runs_once_for_a_formula_and_on_the_callers_thread():
    threads = []
    formula = nq.encode(4, encoder=lambda i: threads.append(threading.get_ident()) or textbook(i))
    formula.write("four.cnf")
    assert formula.clauses == textbook(nq.Instance(4))
    assert threads == [threading.get_ident()]


@pytest.mark.parametrize(
    "use",
    [
        lambda function: nq.count(8, amo=function),
        lambda function: next(nq.solutions(8, encoder=function)),
        lambda function: nq.solve(4, place=2, cardinality=function),
        lambda function: nq.encode(8, encoder=function),
        lambda function: nq.audit(function, 8),
        nq.audit_encoding,
        lambda function: nq.compare(8, amo=function),
        lambda function: nq.compare(8, encoder=function),
    ],
)
def test_an_exception_comes_out_as_itself(use):
    mistake = KeyError("mine")

    def faulty(*arguments):
        yield [1]
        raise mistake

    with pytest.raises(KeyError) as caught:
        use(faulty)
    assert caught.value is mistake
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    assert nq.count(6) == 4


def test_wrong_code_never_gives_an_answer():
    with pytest.raises(ValueError, match=r"'lambda' is wrong"):
        nq.count(6, amo=lambda literals, new_variable: [])
    with pytest.raises(nq.Disagreement):
        nq.count(5, encoder=without_the_corner)


def test_an_encoding_is_audited_alone():
    assert nq.audit_encoding(pairs, range(9)) == nq.EncodingFindings(True, True, True, {}, True)
    assert list(nq.audit_encoding(chain, 5).counter_examples) == ["count_preserving"]
    assert nq.audit_encoding(subsets, 6, bound=2)
    assert nq.audit_encoding("adder", 8, bound=2).propagation is False
    assert not nq.audit_encoding(lambda literals, bound, new: subsets(literals, 1, new), bound=2)


def test_redundant_clauses_are_listed_by_kind():
    findings = nq.audit(nq.encode(5, amo="pairwise").clauses, 5, redundant=True)
    assert len(findings.redundant["at least one in a column"]) == 5
    assert findings.smaller.startswith("p cnf 25 ")


def test_a_function_adds_implied_constraints_and_is_audited():
    def squares(instance):
        return [[-1, -(instance.n**2)]]

    assert nq.count(8, implied=squares) == nq.count(8, implied="counts+squares") == 92
    assert nq.encode(6, implied=squares).clauses[-1] == [-1, -36]
    with pytest.raises(nq.Error, match=r"loses this solution for N=5:\nQ \. \. \. \.\n"):
        nq.solve(30, implied=lambda instance: [[-1]])

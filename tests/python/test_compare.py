"""Comparisons, and functions in them."""

import json
import pickle
from pathlib import Path

import nqueens as nq
import pytest
from samples import NAUCK, pairs, subsets, textbook, without_the_corner


def values(comparison, *keys):
    """The different values of a field, or of a field inside a field."""
    found = comparison.runs
    for key in keys:
        found = [item.get(key) for item in found]
    return set(found)


def test_instances_come_in_every_form():
    NAUCK.write("file.json")
    instances = [4, range(5, 7), "7..8", Path("file.json"), NAUCK.replace(toroidal=True)]
    comparison = nq.compare(instances, engine="mrv", seeds=1)
    assert values(comparison, "instance") == {*"45678", "file.json", "instance-5"}
    named = nq.compare({"a b": NAUCK, "c": 5}, engine="mrv", task="count", seeds=1)
    assert {(run["instance"], run["count"]) for run in named.runs} == {("a b", "2"), ("c", "10")}


def test_keywords_become_flags():
    comparison = nq.compare(
        5, task="count", toroidal=True, queens=[(0, 0)], split=[True, False], seeds=1, timeout=30.5
    )
    assert values(comparison, "options", "split") == {"on", "off"}
    assert (values(comparison, "count"), values(comparison, "timeout_seconds")) == ({"2"}, {30.5})
    sweep = nq.compare(8, generate="blocked", count=range(3, 5), samples=1, engine="mrv", seeds=1)
    assert values(sweep, "givens") == {3, 4}


def test_encodings_are_functions():
    comparison = nq.compare(6, amo=["ladder", pairs], seeds=1, task="count")
    assert values(comparison, "options", "amo") == {"ladder", "pairs"}
    assert values(comparison, "count") == {"4"}
    bounded = nq.compare(4, place=2, cardinality={"naive": subsets}, seeds=1)
    assert values(bounded, "options", "cardinality") == {"naive"}
    assert values(bounded, "status") == {"solved"}


def test_an_encoder_is_called_in_each_run_and_timed_apart():
    seen = []

    def mine(instance):
        seen.append(instance)
        return textbook(instance)

    comparison = nq.compare(NAUCK, encoder=mine, seeds=2, jobs=2)
    runs = [run for run in comparison.runs if run["options"].get("encoder") == "mine"]
    assert seen == [NAUCK] * len(runs) == [NAUCK] * 2
    assert all(0 < run["encoder_seconds"] <= run["encode_seconds"] for run in runs)
    assert values(comparison, "status") == {"solved"}


def test_a_function_ends_with_its_run():
    def endless(instance):
        while True:
            pass

    comparison = nq.compare(4, encoder=endless, seeds=1, timeout=0.2)
    assert comparison.runs[-1]["status"] == "timeout"


def test_a_comparison_resumes_unless_its_encoder_has_changed():
    first = nq.compare(5, encoder={"mine": textbook}, seeds=1, output="runs.jsonl")
    second = nq.compare(5, encoder={"mine": textbook}, seeds=2, output="runs.jsonl")
    assert second.runs[:2] == first.runs
    assert second.runs == list(map(json.loads, Path("runs.jsonl").read_text().splitlines()))
    with pytest.raises(ValueError, match=r"runs\.jsonl"):
        nq.compare(5, encoder={"mine": without_the_corner}, seeds=2, output="runs.jsonl")


def test_a_disagreement_is_raised_with_the_runs():
    with pytest.raises(nq.Disagreement) as caught:
        nq.compare(5, encoder=without_the_corner, task="count", seeds=1)
    assert values(caught.value.result, "count") == {"8", "10"}
    assert "without_the_corner" in str(caught.value.result)


def test_reports():
    comparison = pickle.loads(pickle.dumps(nq.compare([4, 5], seeds=1, metric="cpu")))
    comparison.report("report.html")
    assert Path("report.html").read_text() == comparison.to_text("html")
    assert comparison._repr_html_().startswith("<iframe")
    assert "CPU" in str(comparison)
    assert str(comparison) != str(nq.Comparison(comparison.runs))
    assert comparison.plot("cactus")._repr_svg_() != comparison.plot()._repr_svg_()


def test_pandas_takes_the_runs(need):
    pandas = need("pandas")
    table = pandas.DataFrame(nq.compare([4, 5], engine="mrv", seeds=2).runs)
    assert table.groupby("n").wall_seconds.count().to_dict() == {4: 2, 5: 2}


def test_runs_come_back_from_pandas(need):
    comparison = nq.compare([3, 5], seeds=2)
    records = need("pandas").DataFrame(comparison.runs).to_dict("records")
    assert str(nq.Comparison(records)) == str(comparison)


def test_implied_constraints_are_an_axis_that_takes_functions():
    def corners(instance):
        return [[-1, -(instance.n**2)]]

    runs = nq.compare(6, implied=["none", "all", corners], task="count", seeds=1).runs
    found = {run["options"]["implied"]: run["count"] for run in runs}
    assert found == {"none": "4", "all": "4", "corners": "4"}
    with pytest.raises(nq.Error, match="loses this solution"):
        nq.compare(6, implied=lambda instance: [[-1]], seeds=1)

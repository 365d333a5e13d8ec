from itertools import permutations

from rules.text import scoring


def test_a_score_does_not_depend_on_the_order_of_its_signs(monkeypatch):
    weights = {"": 0, "a": 0.1, "b": 0.2, "c": -0.3}
    monkeypatch.setattr(scoring, "_weights", lambda table: weights)
    assert {scoring.score("any", signs) for signs in permutations("abc")} == {0}

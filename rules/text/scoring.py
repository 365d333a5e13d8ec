"""Score a sentence by its signs, with weights fitted to labelled sentences."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files


def score(table: str, signs: Iterable[str]) -> float:
    """Zero or more if the signs are more like the sentences that `weights/TABLE.json` looks for."""
    weights = _weights(table)
    # Weights have two decimals. Unrounded, a sum of zero would depend on the order of the signs.
    return round(weights[""] + sum(weights.get(sign, 0) for sign in signs), 2)


@cache
def _weights(table: str) -> Mapping[str, float]:
    """Each sign's weight. That of "" is what every sentence starts with."""
    file = files("rules.text").joinpath("weights", f"{table}.json")
    return dict(json.loads(file.read_text("utf-8")))

"""A player that answers any prompt by chance."""

from typing import Any

from rules.engines.core.draws import Draws
from rules.engines.core.fields import ChooseMany, ChooseSome, Field, PickSeat, PickSeats, Say
from rules.engines.core.prompts import Move, Prompt


def random_move(prompt: Prompt, draws: Draws) -> tuple[Move, Draws]:
    action, draws = draws.pick(prompt.actions)
    data = {}
    for blank in action.fields:
        data[blank.name], draws = _random_value(blank, draws)
    return Move(action.type, data), draws


def _random_value(blank: Field, draws: Draws) -> tuple[Any, Draws]:
    if isinstance(blank, Say):
        return ("…" if blank.required else ""), draws
    if isinstance(blank, PickSeats):
        seats, draws = draws.shuffled(blank.seats)
        return seats[: blank.count], draws
    if isinstance(blank, PickSeat):
        return draws.pick(blank.seats)
    values, draws = draws.shuffled([choice.value for choice in blank.choices])
    if isinstance(blank, ChooseMany):
        count, draws = draws.below(len(values) + 1)
        return values[:count], draws
    if isinstance(blank, ChooseSome):
        spare, draws = draws.below(blank.most - blank.least + 1)
        return values[: blank.least + spare], draws
    return values[0], draws

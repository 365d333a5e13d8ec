"""A player that answers any prompt by chance."""

from typing import Any

from rules.engines.core.draws import Draws
from rules.engines.core.fields import ChooseMany, ChooseSome, Field, PickSeat, PickSeats, Say
from rules.engines.core.prompts import Action, Move, Prompt


def random_move(prompt: Prompt, draws: Draws) -> tuple[Move, Draws]:
    action, draws = draws.pick(prompt.actions)
    return _filled_in(action, {}, draws)


def even_move(prompt: Prompt, draws: Draws) -> tuple[Move, Draws]:
    """Each seat that can be named is as likely as a pass.

    `random_move` picks the action first, so it passes half the time, and few votes end in anything.
    """
    weights = [_seats_named(action) for action in prompt.actions]
    index, moves = 0, sum(weights)
    if moves > 1:
        index, draws = draws.below(moves)
    for action, weight in zip(prompt.actions, weights, strict=True):  # noqa: B007
        if index < weight:
            break
        index -= weight
    aim = {blank.name: blank.seats[index] for blank in action.fields[:1] if type(blank) is PickSeat}
    return _filled_in(action, aim, draws)


def _filled_in(action: Action, data: dict[str, Any], draws: Draws) -> tuple[Move, Draws]:
    for blank in action.fields:
        if blank.name not in data:
            data[blank.name], draws = _random_value(blank, draws)
    return Move(action.type, data), draws


def _seats_named(action: Action) -> int:
    fields = action.fields
    return len(fields[0].seats) if fields and isinstance(fields[0], PickSeat) else 1


def _random_value(blank: Field, draws: Draws) -> tuple[Any, Draws]:
    if isinstance(blank, Say):
        return ("…" if blank.required else ""), draws
    if isinstance(blank, PickSeats):
        return draws.sample(blank.seats, blank.count)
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

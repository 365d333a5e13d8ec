"""Random players, and whole games in memory through the same prompts and `apply` as live play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.engines.core.actors import DM, SYSTEM, Actor, SeatId
from rules.engines.core.bot import Bot, Sight, Turn, sight_of
from rules.engines.core.draws import Draws
from rules.engines.core.engine import Engine, Result, Step
from rules.engines.core.events import Event
from rules.engines.core.fields import ChooseMany, ChooseSome, Field, PickSeat, PickSeats, Say
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Wording


def random_move(prompt: Prompt, draws: Draws) -> tuple[Move, Draws]:
    action, draws = draws.pick(prompt.actions)
    return _filled_in(action, {}, draws)


def even_move(prompt: Prompt, draws: Draws) -> tuple[Move, Draws]:
    """Each seat that can be named is as likely as a pass.

    `random_move` picks the action first, so it passes half the time, and few votes end in anything.
    """
    index = moves = 0
    for action in prompt.actions:
        moves += _seats_named(action)
    if moves > 1:
        index, draws = draws.below(moves)
        for action in prompt.actions:
            if index < (named := _seats_named(action)):
                break
            index -= named
    if action.fields and type(blank := action.fields[0]) is PickSeat:
        return _filled_in(action, {blank.name: blank.seats[index]}, draws)
    return _filled_in(action, {}, draws)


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


MOST_MOVES = 20_000


class Stalled(Exception):
    pass


@dataclass
class SelfPlay:
    """Seats with no bot move at random. The DM takes each next step as it is offered."""

    engine: Engine[Any]
    options: Options
    word: Callable[[Wording], str]
    seed: str
    events: list[Event] = field(default_factory=list)
    state: Any = None
    _occasions: set[tuple[SeatId, str]] = field(default_factory=set)
    _eager: list[SeatId] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._draws = Draws(f"{self.seed}:players")
        self._keep(self.engine.setup(self.seed))

    def play(self, bots: Mapping[SeatId, Bot], pause: Callable[[], None] | None = None) -> Result:
        """Raises Refused for a bot's illegal move, and Stalled for a game that does not end.

        `pause` is called before each move, for a caller that must give way to other work.
        """
        # A sight is slow to build, and a bot with the default `turns` never speaks up unasked.
        self._eager = [seat for seat, bot in bots.items() if type(bot).turns is not Bot.turns]
        for _move in range(MOST_MOVES):
            if result := self.engine.result(self.state):
                return result
            if pause:
                pause()
            actor, move = self._next_move(bots)
            self._keep(self.engine.apply(self.state, actor, move))
        raise Stalled(self.seed)

    def _next_move(self, bots: Mapping[SeatId, Bot]) -> tuple[Actor, Move]:
        if due := self.engine.due(self.state):
            return SYSTEM, due.move
        owed = self.engine.prompts(self.state)[0]
        if bots and (chosen := self._bot_move(bots, owed.actor)):
            return chosen
        if owed.actor == DM:
            return DM, Move(owed.actions[0].type)
        move, self._draws = even_move(owed, self._draws)
        return owed.actor, move

    def _bot_move(self, bots: Mapping[SeatId, Bot], owing: Actor) -> tuple[SeatId, Move] | None:
        talkers = [seat for seat in self._eager if self.engine.extras(self.state, seat)]
        for seat in dict.fromkeys([*talkers, owing]):
            if seat in bots and (chosen := self._turn(bots, seat)):
                draws = Draws(f"{self.seed}:{seat}:{len(self.events)}")
                return seat, bots[seat].decide(*chosen, draws)
        return None

    def _turn(self, bots: Mapping[SeatId, Bot], seat: SeatId) -> tuple[Sight, Turn] | None:
        sight = sight_of(
            self.engine,
            self.state,
            seat,
            options=self.options,
            events=self.events,
            computer_seats=tuple(bots),
            word=self.word,
        )
        for turn in bots[seat].turns(sight):
            if not turn.occasion or (seat, turn.occasion) not in self._occasions:
                self._occasions.add((seat, turn.occasion))
                return sight, turn
        return None

    def _keep(self, step: Step[Any]) -> None:
        self.state = step.state
        self.events += step.events

"""A game that follows a scenario's moves, in which everyone else passes."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, cast

from rules.engines.core.actors import DM, SCREEN, SYSTEM, Actor, Viewer
from rules.engines.core.engine import Step as Played
from rules.engines.core.events import Event
from rules.engines.core.fields import ChooseMany, PickSeats, Say
from rules.engines.core.prompts import FORCE_STEP, Action, Move, find_action
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.scenario.steps import ALL_ASKED, ScenarioStep
from rules.engines.werewolf.state import State
from rules.engines.werewolf.view import Table

SEED: Final = "scenario"
# The passes count too. Someone is waiting for the answer.
MOST_MOVES: Final = 1000
GAME_OVER: Final = _("The game is already over.")
NEVER_ASKED: Final = _("Nobody was asked for this before the next night fell.")
SEAT_NEVER_ASKED: Final = _("This seat was not offered the move before the next night fell.")

Watcher = Callable[[Werewolf, State, Sequence[Event]], None]


class Stuck(Exception):
    """A step cannot be carried out, so those after it mean nothing."""

    def __init__(self, why: Wording, number: int | None = None) -> None:
        self.why, self.number = why, number


class ScenarioGame:
    def __init__(
        self, content: Mapping[str, Any], deal: Sequence[str], watch: Watcher | None
    ) -> None:
        self.engine, self._watch = Werewolf(content), watch
        self.events: list[Event] = []
        # Where this night and day begin among the events.
        self.round_start = 0
        self.moves_left = MOST_MOVES
        self.state: State
        self._keep(self.engine.setup(SEED, deal))

    @property
    def at_night(self) -> bool:
        return self.engine.view(self.state, SCREEN).mood == "night"

    def table(self, viewer: Viewer) -> Table:
        return cast(Table, self.engine.view(self.state, viewer).table)

    def asked(self, action_type: str) -> list[Actor]:
        prompts = self.engine.prompts(self.state)
        return [prompt.actor for prompt in prompts if find_action([prompt], action_type)]

    def offer(self, actor: Actor, action_type: str) -> Action | None:
        owed = [prompt for prompt in self.engine.prompts(self.state) if prompt.actor == actor]
        found = find_action([*owed, *self.engine.extras(self.state, actor)], action_type)
        return found[1] if found else None

    def move_of(self, actor: Actor, step: ScenarioStep) -> Move:
        action = self.offer(actor, step.what)
        return Move(step.what, _filled_in(action, step) if action else {})

    def move_on(self) -> None:
        """One step in which nobody does anything."""
        if self.engine.result(self.state):
            raise Stuck(GAME_OVER)
        if due := self.engine.due(self.state):
            self._apply(SYSTEM, due.move)
        elif (owed := self.engine.prompts(self.state)[0]).actor == DM:
            self._apply(DM, Move(owed.actions[0].type))
        else:
            self._apply(DM, Move(FORCE_STEP))

    def to_dawn(self) -> None:
        if not self.at_night:
            raise Stuck(GAME_OVER if self.state.win else _("It is not night."))
        while self.at_night:
            self.move_on()

    def to_next_night(self) -> None:
        tonight = self.state.round
        while self.state.round == tonight:
            self.move_on()

    def until_asked(self, action_type: str) -> None:
        while not self.asked(action_type):
            self._move_on_today(NEVER_ASKED)

    def make(self, moves: Mapping[int, ScenarioStep], made: set[int]) -> None:
        """Make each move when it is asked for, so that the rows need not follow the night order.

        The moves are by step number, and `made` gains the number of each one made.
        """
        pending = dict(moves)
        while pending:
            number, actor = self._next_of(pending)
            try:
                if actor is None:
                    self._move_on_today(SEAT_NEVER_ASKED)
                    continue
                step = pending[number]
                self._apply(actor, self.move_of(actor, step))
            except Refused as refusal:
                raise Stuck(_("Refused: %(why)s", why=refusal.text), number) from None
            except Stuck as stuck:
                raise Stuck(stuck.why, number) from None
            made.add(number)
            if step.seat != ALL_ASKED:
                del pending[number]
            for other in [n for n in pending if n in made and not self.asked(pending[n].what)]:
                del pending[other]

    def _next_of(self, pending: Mapping[int, ScenarioStep]) -> tuple[int, Actor | None]:
        first, head = next(iter(pending.items()))
        # A move that is never owed has no moment of its own, so it waits for the rows above it.
        if head.seat != ALL_ASKED and self.offer(head.seat, head.what):
            return first, head.seat
        for number, step in pending.items():
            if step.seat in self.asked(step.what):
                return number, step.seat
        for number, step in pending.items():
            if step.seat == ALL_ASKED and (asked := self.asked(step.what)):
                return number, asked[0]
        return first, None

    def _move_on_today(self, otherwise: Wording) -> None:
        today = self.state.round
        self.move_on()
        if self.state.round != today:
            raise Stuck(otherwise)

    def _apply(self, actor: Actor, move: Move) -> None:
        if not self.moves_left:
            raise Stuck(_("A scenario plays at most %(limit)s moves and passes.", limit=MOST_MOVES))
        self.moves_left -= 1
        before = self.state.round
        played = self.engine.apply(self.state, actor, move)
        if played.state.round != before:
            self.round_start = len(self.events)
        self._keep(played)

    def _keep(self, played: Played[State]) -> None:
        # Through JSON, as at a live table: what a role fails to store is lost here too.
        self.state = self.engine.upgrade(json.loads(json.dumps(self.engine.dump(played.state))))
        self.events += played.events
        if self._watch:
            self._watch(self.engine, self.state, played.events)


def _filled_in(action: Action, step: ScenarioStep) -> dict[str, Any]:
    """The step's targets go to the action's blanks in order."""
    left, blanks = list(step.seats), [f for f in action.fields if not isinstance(f, Say)]
    data: dict[str, Any] = {f.name: "…" * f.required for f in action.fields if isinstance(f, Say)}
    if step.sent:
        ways: dict[str, Sequence[object]] = {"null": [None] * len(blanks), "bare": left}
        values = ways.get(step.sent, ())
        return data | dict(zip((blank.name for blank in blanks), values, strict=False))
    for blank in blanks:
        if isinstance(blank, PickSeats | ChooseMany):
            followed = isinstance(blank, PickSeats) and blank is not blanks[-1]
            count = cast(PickSeats, blank).count if followed else len(left)
            data[blank.name], left = left[:count], left[count:]
        elif left:
            data[blank.name] = left.pop(0)
    if left:
        raise Stuck(_("The step names more targets than this move takes."))
    return data

"""Werewolf: an agenda of stages, played with the roles in the deck."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from rules.engines.core.actors import DM, Actor, Viewer
from rules.engines.core.engine import Due, Engine, Place, Result, Step, Timer, View
from rules.engines.core.events import DM_ONLY, Event
from rules.engines.core.fields import Choice
from rules.engines.core.prompts import FORCE_STEP, Action, Move, Prompt, find_action
from rules.engines.core.text import Wording, _
from rules.engines.werewolf import corrections, dealing, interruptions, narration, storage
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.options import WerewolfOptions, option_matters
from rules.engines.werewolf.rulebook import Rulebook
from rules.engines.werewolf.stage import NEXT_STEP, Stage
from rules.engines.werewolf.stages.night import RESOLVE_NIGHT
from rules.engines.werewolf.state import State
from rules.engines.werewolf.view import result_of, view_of

FORCE: Final = Action(
    FORCE_STEP,
    _("Pass for them"),
    minor=True,
    confirm=_("Pass for everyone who has yet to move?"),
)


class Werewolf(Engine[State]):
    id = "werewolf"
    name = _("Werewolf")
    options_type = WerewolfOptions

    def __init__(self, content: Mapping[str, Any]) -> None:
        self.book = Rulebook(content)

    def places(self) -> Sequence[Place]:
        return [
            Place(seat, _("Seat %(number)s", number=number))
            for number, seat in enumerate(self.book.seats, start=1)
        ]

    def deck(self) -> Sequence[Choice]:
        return [Choice(card, self.book.configs[card].name) for card in self.book.cards]

    def option_matters(self, name: str) -> bool:
        return option_matters(name, self.book.roles)

    def setup(self, seed: str, deal: Sequence[str] | None = None) -> Step[State]:
        return _run_on(dealing.dealt_game(self.book, seed, deal))

    def prompts(self, state: State) -> Sequence[Prompt]:
        if state.win:
            return ()
        game = Game(self.book, state)
        stage = game.stage
        if owing := stage.owing(game):
            return [stage.prompt(game, seat) for seat in owing]
        label = stage.next_step(game)
        if not label:
            return ()
        return [Prompt(DM, stage.key(game), stage.label(game), (Action(NEXT_STEP, label),))]

    def extras(self, state: State, actor: Actor) -> Sequence[Prompt]:
        if state.win:
            return ()
        game = Game(self.book, state)
        stage = game.stage
        offered = list(stage.extras(game, actor))
        if actor == DM:
            if stage.owing(game):
                key, title = f"force:{stage.key(game)}", _("Stop waiting")
                offered.insert(0, Prompt(DM, key, title, (FORCE,), slot="force"))
            offered.append(corrections.offer(game))
        elif actor in self.book.seat_index:
            offered += [p for role in self.book.roles.values() for p in role.extras(game, actor)]
            offered += interruptions.offer(game, actor)
        return offered

    def play(self, state: State, actor: Actor, move: Move) -> Step[State]:
        game = Game(self.book, state)
        stage = game.stage
        if move.type in (corrections.DM_KILL, corrections.DM_REVIVE):
            corrections.play(game, move)
            return _run_on(game)
        if actor in self.book.seat_index:
            for role in self.book.roles.values():
                if find_action(role.extras(game, actor), move.type):
                    role.play_extra(game, actor, move)
                    return Step(game.state, game.events)
        if state.news:
            game.update(news=())
        if move.type in (NEXT_STEP, RESOLVE_NIGHT):
            _finish_stage(game)
        elif move.type == FORCE_STEP:
            _force(game)
        elif actor != DM and find_action(interruptions.offer(game, actor), move.type):
            interruptions.play(game, actor, move)
        elif find_action(stage.extras(game, actor), move.type):
            _keep(game, stage.play_extra(game, actor, move))
        else:
            _keep(game, stage.play(game, actor, move))
        return _run_on(game)

    def due(self, state: State) -> Due | None:
        return None if state.win else state.agenda[0].due(Game(self.book, state))

    def timer(self, state: State) -> Timer | None:
        return None if state.win else state.agenda[0].timer(Game(self.book, state))

    def result(self, state: State) -> Result | None:
        return result_of(state)

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(Game(self.book, state), viewer)

    def describe(self, event: Event) -> Wording:
        return narration.describe(self.book, event.kind, event.data)

    def dump(self, state: State) -> dict[str, Any]:
        return storage.dump(state)

    def upgrade(self, stored: Mapping[str, Any]) -> State:
        return storage.load(stored, self.book.roles)


def _run_on(game: Game) -> Step[State]:
    """Work through the agenda until something must be waited for."""
    while not game.state.win:
        if not game.stage.begun:
            _keep(game, replace(game.stage.begin(game), begun=True))
        if game.stage.holds() or game.stage.owing(game):
            break
        _finish_stage(game)
    return Step(game.state, game.events)


def _keep(game: Game, stage: Stage) -> None:
    game.update(agenda=(stage, *game.state.agenda[1:]))


def _finish_stage(game: Game) -> None:
    stage = game.stage
    game.update(agenda=game.state.agenda[1:])
    stage.finish(game)


def _force(game: Game) -> None:
    owing = game.stage.owing(game)
    game.emit("step_forced", DM_ONLY, seats=list(owing))
    for seat in owing:
        _keep(game, game.stage.pass_for(game, seat))

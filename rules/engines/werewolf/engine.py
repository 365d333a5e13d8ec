"""Werewolf: an agenda of stages, played with the roles in the deck."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from rules.engines.core.actors import DM, Actor, Viewer
from rules.engines.core.engine import (
    Due,
    Engine,
    LineupEntry,
    Place,
    Result,
    SeatRecord,
    Step,
    Timer,
    View,
)
from rules.engines.core.events import DM_ONLY, Event
from rules.engines.core.fields import Choice
from rules.engines.core.prompts import FORCE_STEP, Action, Move, Prompt, find_action
from rules.engines.core.values import changed, latest
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import corrections, dealing, interruptions, log, records, storage
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.content import (
    WerewolfOptions,
    has_its_subject,
    option_matters,
    read_rulebook,
)
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.judge import awards, declarations, penalties
from rules.engines.werewolf.stages.aftermath import Aftermath, Handover
from rules.engines.werewolf.stages.base import NEXT_STEP, Stage, current_stage
from rules.engines.werewolf.stages.day import SpeakingDirection
from rules.engines.werewolf.stages.election import CAPTAIN_WITHDRAW, Campaign
from rules.engines.werewolf.stages.night import RESOLVE_NIGHT, without_recalls
from rules.engines.werewolf.state import State
from rules.engines.werewolf.victory import side_name
from rules.engines.werewolf.view import ViewParts, board_of, result_of

FORCE: Final = Action(
    FORCE_STEP,
    _("Pass for them"),
    minor=True,
    confirm=_("Pass for everyone who has yet to move?"),
)
# The DM's moves that belong to no stage.
RULINGS: Final = {
    corrections.DM_KILL: corrections.play,
    corrections.DM_REVIVE: corrections.play,
    penalties.DM_PENALISE: penalties.play,
    awards.DM_AWARD: awards.play,
    **dict.fromkeys(declarations.ACTIONS, declarations.play),
}


class Werewolf(Engine[State]):
    id = "werewolf"
    name = _("Werewolf")
    options_type = WerewolfOptions
    sides = TEAM_LABELS
    awards = awards.LABELS
    penalties = records.PENALTIES
    can_be_narrated = True
    called_out = ("interrupt", "election")
    chatter = ("lovers_chat", "wolf_leaned")
    speeches = ("speech",)

    def __init__(self, content: Mapping[str, Any]) -> None:
        self.book = read_rulebook(content)
        # Whoever reads the prompts goes on to `apply`, and a table's viewers are served together.
        self._prompts = latest(self._owed)
        self._board = board_of(self.book)
        self._scene = latest(self._scene_of)
        self._places = tuple(
            Place(seat, _("Seat %(number)s", number=number))
            for number, seat in enumerate(self.book.seats, start=1)
        )

    def places(self) -> Sequence[Place]:
        return self._places

    def deck(self) -> Sequence[Choice]:
        return [Choice(card, self.book.configs[card].name) for card in self.book.cards]

    def lineup(self) -> Sequence[LineupEntry]:
        return [LineupEntry(c.id, c.name, c.count, c.team_label, c.rules) for c in self._board]

    def option_matters(self, name: str) -> bool:
        return option_matters(name, self.book.roles.values()) and has_its_subject(name, self.book)

    def setup(self, seed: str, deal: Sequence[str] | None = None) -> Step[State]:
        return _run_on(dealing.dealt_game(self.book, seed, deal))

    def prompts(self, state: State) -> Sequence[Prompt]:
        return self._prompts(state)

    def _owed(self, state: State) -> Sequence[Prompt]:
        if state.win:
            return ()
        game, stage = Game(self.book, state), current_stage(state)
        if owing := stage.owing(game):
            return stage.prompts(game, owing)
        label = stage.next_step(game)
        if not label:
            return ()
        return [Prompt(DM, stage.key(game), stage.label(game), (Action(NEXT_STEP, label),))]

    def extras(self, state: State, actor: Actor) -> Sequence[Prompt]:
        game = Game(self.book, state)
        if state.win:
            return awards.offer(game) if actor == DM else ()
        stage = current_stage(game.state)
        offered = list(stage.extras(game, actor))
        if actor == DM:
            if stage.owing(game):
                key, title = f"force:{stage.key(game)}", _("Stop waiting")
                offered.insert(0, Prompt(DM, key, title, (FORCE,), slot="force"))
            offered += [corrections.offer(game), penalties.offer(game), *declarations.offer(game)]
        elif actor in self.book.seat_index:
            for role in self.book.overriding[Role.extras].values():
                offered += role.extras(game, actor)
            offered += interruptions.offer(game, actor)
        return offered

    def play_owed(self, state: State, actor: Actor, move: Move) -> Step[State]:
        if actor == DM:
            return self.play(state, actor, move)
        game = Game(self.book, state)
        _clear_news(game, move)
        _keep(game, current_stage(state).play(game, actor, move))
        return _run_on(game)

    def play(self, state: State, actor: Actor, move: Move) -> Step[State]:
        game = Game(self.book, state)
        if ruling := RULINGS.get(move.type):
            ruling(game, move)
            return _run_on(game)
        stage = current_stage(state)
        is_seat = actor in self.book.seat_index
        if is_seat:
            for role in self.book.overriding[Role.extras].values():
                if find_action(role.extras(game, actor), move.type):
                    role.play_extra(game, actor, move)
                    return Step(game.state, game.events)
        _clear_news(game, move)
        if move.type in (NEXT_STEP, RESOLVE_NIGHT):
            _finish_stage(game)
        elif move.type == FORCE_STEP:
            _force(game)
        elif is_seat and find_action(interruptions.offer(game, actor), move.type):
            interruptions.play(game, actor, move)
        else:
            _keep(game, stage.play_extra(game, actor, move))
        return _run_on(game)

    def due(self, state: State) -> Due | None:
        if state.win or not (stage := current_stage(state)).holds():
            return None
        return stage.due(Game(self.book, state))

    def timer(self, state: State) -> Timer | None:
        return None if state.win else current_stage(state).timer(Game(self.book, state))

    def result(self, state: State) -> Result | None:
        return result_of(state)

    def records(self, state: State) -> Sequence[SeatRecord]:
        return records.of_seats(Game(self.book, state))

    def winning_side(self, state: State) -> Choice:
        assert state.win is not None
        return Choice(state.win.winner, side_name(self.book, state.win.winner))

    def view(self, state: State, viewer: Viewer) -> View:
        return self._scene(state).view(viewer)

    def _scene_of(self, state: State) -> ViewParts:
        return ViewParts(Game(self.book, state), self._board)

    def narrated(self, state: State, cue: tuple[Wording, ...]) -> tuple[Wording, ...]:
        return tuple(map(log.asking_for_a_tap, without_recalls(Game(self.book, state), cue)))

    def describe(self, event: Event) -> Wording:
        return log.describe(self.book, event.kind, event.data)

    def dump(self, state: State) -> dict[str, Any]:
        return storage.dump(state)

    def upgrade(self, stored: Mapping[str, Any]) -> State:
        return storage.load(stored, self.book.roles)


def _clear_news(game: Game, move: Move) -> None:
    """Drop the news from the DM's cue, unless the move can come while it is still being read out.

    The question that follows the news must also stay when a shot is declined.
    """
    if not game.state.news:
        return
    stage = current_stage(game.state)
    is_withdrawal = isinstance(stage, Campaign) and move.type == CAPTAIN_WITHDRAW
    keeps_news = is_withdrawal or isinstance(stage, (Aftermath, Handover, SpeakingDirection))
    if not keeps_news:
        game.update(news=())


def _run_on(game: Game) -> Step[State]:
    """Work through the agenda until something must be waited for."""
    while not game.state.win:
        stage = current_stage(game.state)
        if not stage.begun:
            stage = changed(stage.begin(game), begun=True)
            _keep(game, stage)
        if game.state.penalties:
            penalties.enforce(game)
            stage = current_stage(game.state)
        if not (stage.owing(game) or stage.holds()):
            _finish_stage(game)
        elif not (game.state.conceding and declarations.reveal_if_due(game)):
            return Step(game.state, game.events)
    penalties.tell_held(game)
    return Step(game.state, game.events)


def _keep(game: Game, stage: Stage) -> None:
    game.state = changed(game.state, agenda=(stage, *game.state.agenda[1:]))


def _finish_stage(game: Game) -> None:
    stage = current_stage(game.state)
    game.state = changed(game.state, agenda=game.state.agenda[1:])
    stage.finish(game)


def _force(game: Game) -> None:
    owing = current_stage(game.state).owing(game)
    game.emit("step_forced", DM_ONLY, seats=list(owing))
    for seat in owing:
        _keep(game, current_stage(game.state).pass_for(game, seat))

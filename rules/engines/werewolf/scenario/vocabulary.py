"""What a table's scenarios can name, learned by watching the engine play that table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final, cast

from rules.engines.core.actors import DM, SYSTEM, Actor
from rules.engines.core.draws import Draws
from rules.engines.core.events import Event
from rules.engines.core.fields import Choose, PickSeat
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Text, Who, Wording
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.facts import Listed
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.scenario.rehearsal import ScenarioGame, Stuck
from rules.engines.werewolf.state import State
from rules.engines.werewolf.victory import side_name, sides_of
from rules.engines.werewolf.view import DmTable

GAMES_WATCHED: Final = 6
MOVES_WATCHED: Final = 250
BLANK: Final = "…"


@dataclass
class Offered:
    actors: set[Actor] = field(default_factory=set)
    targets: int = 0
    # What it takes besides seats.
    choices: dict[str, Wording] = field(default_factory=dict)


@dataclass
class Vocabulary:
    # By the `what` of a kind of step: the engine's name for each thing, and its label.
    labels: dict[str, dict[str, Wording]] = field(default_factory=dict)
    offers: dict[str, Offered] = field(default_factory=dict)

    def label(self, part: str, name: str) -> Wording:
        return self.labels.get(part, {}).get(name, name)

    def watch(self, engine: Werewolf, state: State, events: Sequence[Event]) -> None:
        # A scenario makes no move after the end.
        actors = () if state.win else (*engine.book.seats, DM)
        extras = (p for actor in actors for p in engine.extras(state, actor))
        for prompt in (*engine.prompts(state), *extras):
            for action in prompt.actions:
                self._note_action(prompt, action)
        for event in events:
            self.note("events", event.kind, _in_general(engine.describe(event)))
        view = engine.view(state, DM)
        table = cast(DmTable, view.table)
        self.note("phases", view.phase, _in_general(view.phase_label))
        for mark in (mark for seat in table.seats for mark in seat.marks + seat.secret_marks):
            self.note("marks", mark.id, _in_general(mark.label))
        if table.roleStates.keys() - self.labels.get("lists", {}).keys():
            self._note_lists(Game(engine.book, state))
        if view.result:
            self.note("winners", view.result.winner, side_name(engine.book, view.result.winner))
            self.note("reasons", view.result.reason, view.result.headline)

    def note(self, part: str, name: str, label: Wording) -> None:
        self.labels.setdefault(part, {}).setdefault(name, label)

    def _note_lists(self, game: Game) -> None:
        for fact in (fact for role, me in game.cast() for fact in role.facts(game, me)):
            if isinstance(fact, Listed):
                self.note("lists", fact.key, fact.label or fact.key)

    def _note_action(self, prompt: Prompt, action: Action) -> None:
        if action.type not in self.offers:
            # Every declaration's button says "Declare", so only its title tells it apart.
            label = prompt.title if prompt.slot == "declarations" else action.label
            self.note("actions", action.type, _in_general(label))
            picks = (blank for blank in action.fields if isinstance(blank, PickSeat | Choose))
            self.offers[action.type] = Offered(targets=sum(getattr(p, "count", 1) for p in picks))
        offered = self.offers[action.type]
        offered.actors.add(prompt.actor)
        for blank in action.fields:
            if isinstance(blank, Choose):
                offered.choices |= {choice.value: choice.label for choice in blank.choices}


def explore(content: Mapping[str, Any], deal: Sequence[str]) -> Vocabulary:
    """Watch a few random games. What they miss is learned once a scenario brings it about."""
    engine, vocabulary = Werewolf(content), Vocabulary()
    for side in sides_of(engine.book):
        vocabulary.note("winners", side, side_name(engine.book, side))
    # A round in which nobody dies, so that every seat shows what it may do by day.
    with suppress(Stuck):
        ScenarioGame(content, deal, vocabulary.watch).to_next_night()
    for number in range(GAMES_WATCHED):
        played, draws = engine.setup(f"explore:{number}", deal), Draws(f"explorer:{number}")
        for _move in range(MOVES_WATCHED):
            state = played.state
            # Looking at every seat is dear, so after one game only what is new is looked at.
            if number == 0 or state.win or _is_news(vocabulary, engine, state, played.events):
                vocabulary.watch(engine, state, played.events)
            if state.win:
                break
            if due := engine.due(state):
                played = engine.apply(state, SYSTEM, due.move)
            else:
                prompt = engine.prompts(state)[0]
                move, draws = random_move(prompt, draws)
                played = engine.apply(state, prompt.actor, move)
    return vocabulary


def _is_news(known: Vocabulary, engine: Werewolf, state: State, events: Sequence[Event]) -> bool:
    offers = ((p.actor, action.type) for p in engine.prompts(state) for action in p.actions)
    return any(event.kind not in known.labels["events"] for event in events) or any(
        kind not in known.offers or actor not in known.offers[kind].actors for actor, kind in offers
    )


def _in_general(wording: Wording) -> Wording:
    """With this occasion's seats, numbers and findings left blank."""
    if isinstance(wording, Text):
        return Text(wording.msgid, dict.fromkeys(wording.params, BLANK))
    return BLANK if isinstance(wording, Who) else wording

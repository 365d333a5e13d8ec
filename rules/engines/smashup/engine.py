"""Smash Up: a stack of declared effects, run until a player must choose."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from rules.engines.core.actors import DM, Actor, Viewer
from rules.engines.core.engine import Engine, Place, Result, SeatRecord, Step, Timer, View
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.fields import Choice
from rules.engines.core.prompts import FORCE_STEP, Action, Move, Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.smashup import log, opening, piles, questions, stack
from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.content import Rulebook
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.options import SmashUpOptions
from rules.engines.smashup.state import State, dump, load
from rules.engines.smashup.view import result_of, view_of

FORCE: Final = Action(
    FORCE_STEP,
    _("Pass for them"),
    minor=True,
    confirm=_("Pass for them? A choice that cannot be passed is made at random."),
)


class SmashUp(Engine[State]):
    id = "smashup"
    name = _("Smash Up")
    options_type = SmashUpOptions
    sides = {"player": _("Each for themselves")}
    needs_old_events = False

    def __init__(self, content: Mapping[str, Any], replacing: Iterable[Card | Base] = ()) -> None:
        """Each of `replacing` is played in place of the card or base that has its id."""
        self.book = Rulebook(content, replacing)

    def places(self) -> Sequence[Place]:
        return [
            Place(seat, _("Seat %(number)s", number=index + 1), self._blurb(index))
            for index, seat in enumerate(self.book.seats)
        ]

    def _blurb(self, index: int) -> Wording:
        if self.book.decks is None:
            return ""
        first, second = (FACTIONS[faction].name for faction in self.book.decks[index])
        return _("%(first)s + %(second)s", first=first, second=second)

    def option_matters(self, name: str) -> bool:
        alias = SmashUpOptions.model_fields[name].alias
        ruled = {
            faction.id
            for faction in FACTIONS.values()
            for card in faction.cards
            if any(reading.option == alias for reading in card.readings)
        }
        decks = self.book.decks
        return not ruled or decks is None or any(ruled.intersection(deck) for deck in decks)

    def setup(self, seed: str, deal: Sequence[str] | None = None) -> Step[State]:
        return _run_on(opening.new_game(self.book, seed))

    def prompts(self, state: State) -> Sequence[Prompt]:
        game = Game(self.book, state)
        if state.question:
            return [questions.prompt_for(game, state.question)]
        return [questions.mulligan_prompt(game, seat) for seat in state.undecided]

    def extras(self, state: State, actor: Actor) -> Sequence[Prompt]:
        if actor != DM or state.winner:
            return ()
        key = f"force:{questions.key_of(Game(self.book, state))}"
        return [Prompt(DM, key, _("Stop waiting"), (FORCE,), slot="force")]

    def play(self, state: State, actor: Actor, move: Move) -> Step[State]:
        game = Game(self.book, state.clone())
        if move.type == FORCE_STEP:
            _force(game)
        elif state.undecided:
            opening.settle_hand(game, actor, redraw=move.type == questions.MULLIGAN)
        else:
            stack.answer(game, questions.answer_in(move))
        return _run_on(game)

    def timer(self, state: State) -> Timer | None:
        if state.winner:
            return None
        key = questions.key_of(Game(self.book, state))
        return Timer(key, self.book.options.decision_time, EVERYONE)

    def result(self, state: State) -> Result | None:
        return result_of(state)

    def records(self, state: State) -> Sequence[SeatRecord]:
        records = []
        for seat in state.seats:
            factions, side = sorted(seat.factions), self.sides["player"]
            deck: Wording = ""
            for name in (FACTIONS[faction].name for faction in factions):
                deck = _("%(first)s + %(second)s", first=deck, second=name) if deck else name
            records.append(SeatRecord(seat.id, "player", side, "+".join(factions), deck))
        return records

    def winning_side(self, state: State) -> Choice:
        won = next(record for record in self.records(state) if record.seat == state.winner)
        return Choice(won.role, won.role_label)

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(Game(self.book, state), viewer)

    def describe(self, event: Event) -> Wording:
        return log.describe(self.book, event.kind, event.data)

    def dump(self, state: State) -> dict[str, Any]:
        return dump(state)

    def upgrade(self, stored: Mapping[str, Any]) -> State:
        return load(stored)


def _run_on(game: Game) -> Step[State]:
    stack.run_on(game)
    return Step(game.state, game.events)


def _force(game: Game) -> None:
    question = game.state.question
    seats = [question.seat] if question else list(game.state.undecided)
    game.emit("STEP_FORCED", EVERYONE, seats=seats)
    if question is None:
        for seat in seats:
            opening.settle_hand(game, seat, redraw=False)
    elif question.optional:
        stack.answer(game, ())
    else:
        # By chance, since a fixed rule would tell the table about the rest of a hand.
        stack.answer(game, piles.shuffled(game, question.options)[: question.least])

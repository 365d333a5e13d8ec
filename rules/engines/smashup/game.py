"""A state being worked on, with the events that the work makes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Audience, Event
from rules.engines.smashup.content import Rulebook
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import Frame, PendingQuestion, Piece, Scope, SeatState, State
from rules.engines.smashup.tree import Node


class AwaitingAnswer(Exception):
    """Stops a handler until its question is answered."""

    def __init__(self, question: PendingQuestion) -> None:
        self.question = question


class Declined(Exception):
    """Drops an optional ability that its player has turned down."""


class Game:
    """Works on the state in place, so give it a clone if the original must be kept."""

    def __init__(self, book: Rulebook, state: State) -> None:
        self.book = book
        self.state = state
        self.events: list[Event] = []
        self._answers: Mapping[str, tuple[str, ...]] = {}
        self.may_decline = False

    def emit(self, kind: str, audience: Audience, /, **data: Any) -> None:
        self.events.append(Event(kind, data, audience))

    def push(self, scope: Scope, *steps: Node) -> None:
        """Do these next, in this order."""
        self.state.stack += [Frame(step, scope) for step in reversed(steps)]

    def then(self, *steps: Node) -> None:
        """Push work that belongs to no card."""
        self.push(Scope(), *steps)

    def begin(self, frame: Frame) -> None:
        self._answers, self.may_decline = frame.answers, frame.optional

    def answered(self, topic: str) -> tuple[str, ...] | None:
        """The answer if it has been given, so a handler can skip building a costly question."""
        return self._answers.get(topic)

    def ask(self, question: PendingQuestion, about_what: str = "") -> tuple[str, ...]:
        """The answer, if the frame has it. If not, its handler stops, to run again from the top.

        So a handler asks all its questions before it changes anything.
        """
        key = f"{question.topic} {about_what}".strip()
        may_decline, self.may_decline = self.may_decline, False
        if key not in self._answers:
            raise AwaitingAnswer(
                replace(question, key=key, optional=question.optional or may_decline)
            )
        if may_decline and not self._answers[key]:
            raise Declined
        return self._answers[key]

    def new_run(self, scope: Scope) -> Scope:
        self.state.runs += 1
        return replace(scope, run=self.state.runs)

    def seat(self, seat_id: SeatId) -> SeatState:
        return self.state.seats[self.book.seats.index(seat_id)]

    def clockwise(self, first: SeatId = "") -> list[SeatId]:
        """Everyone, from the current player unless another is named."""
        seats = self.book.seats
        start = seats.index(first or self.state.current)
        return [*seats[start:], *seats[:start]]

    def chooser(self, scope: Scope) -> SeatId:
        return scope.chooser or scope.you or self.state.current

    def piece(self, uid: str) -> Piece | None:
        for piece in self.state.pieces:
            if piece.uid == uid:
                return piece
        return None

    def change(self, uid: str, **changes: Any) -> None:
        pieces = self.state.pieces
        self.state.pieces = [replace(p, **changes) if p.uid == uid else p for p in pieces]

    def minions(self, base: str = "") -> list[Piece]:
        cards = self.book.cards
        return [
            piece
            for piece in self.state.pieces
            if cards[piece.card].power is not None and base in ("", piece.base)
        ]

    def attached(self) -> list[Piece]:
        cards = self.book.cards
        return [p for p in self.state.pieces if p.base and cards[p.card].kind is Kind.ACTION]

    def actions_on(self, base: str) -> list[Piece]:
        """On the base itself, and not on a minion there."""
        return [action for action in self.attached() if action.base == base and not action.host]

    def worn_by(self, minion: Piece) -> list[Piece]:
        return [piece for piece in self.state.pieces if piece.host == minion.uid]


Handlers: TypeAlias = Mapping[type[Node], Callable[[Game, Any, Scope], None]]


def scope_of(piece: Piece) -> Scope:
    return Scope(card=piece.card, this=piece.uid, you=piece.controller, here=piece.base)


def scope_of_base(base: str) -> Scope:
    return Scope(card=base, this=base, here=base)


def naming(scope: Scope, minion: Piece, player: SeatId) -> Scope:
    """For an ability that is set off by what `player` did with this minion."""
    return replace(
        scope,
        that_minion=minion.uid,
        that_card=minion.card,
        that_base=minion.base,
        that_player=player,
        owner=minion.owner,
    )


def facts_of(piece: Piece) -> dict[str, str]:
    """How an event names a piece."""
    return {"uid": piece.uid, "card": piece.card, "seat": piece.controller, "base": piece.base}

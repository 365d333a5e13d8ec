"""What one viewer may know: the table, and a seat's own hand. Nobody sees a deck's order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Final, Literal

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.engine import Result, View
from rules.engines.core.fields import Choice, Field
from rules.engines.core.wording import Who, Wording, _
from rules.engines.smashup import board
from rules.engines.smashup.choosing import card_in
from rules.engines.smashup.factions import FACTION_OF, FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.questions import PLAY, base_concerned, option_texts
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import About, PendingQuestion, Piece, SeatState, State
from rules.engines.smashup.turns import HAND_LIMIT, WINNING_POINTS

_PHASES: Final = {
    "factions": _("Picking factions"),
    "mulligan": _("First hands"),
    "play": _("playing cards"),
    "score": _("scoring bases"),
    "draw": _("drawing cards"),
    "end": _("ending the turn"),
    "over": _("The game is won"),
}


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a card."""

    id: str
    name: Wording
    text: Wording
    faction: str
    kind: str
    power: int | None
    play_on: str | None


@dataclass(frozen=True, slots=True)
class Copies:
    card: Face
    count: int


@dataclass(frozen=True, slots=True)
class HandCard:
    card: Face
    count: int
    # The type of the prompt's action that plays it, if it can be played now.
    action: str


@dataclass(frozen=True, slots=True)
class PieceView:
    uid: str
    card: Face
    owner: SeatId
    controller: SeatId
    # Current power. None for an action.
    power: int | None
    named_faction: Choice | None
    attached: tuple["PieceView", ...]

    @property
    def power_is_changed(self) -> bool:
        return self.power != self.card.power

    @property
    def cards(self) -> tuple[Face, ...]:
        """Its own, then those of the actions on it."""
        return self.card, *(worn.card for worn in self.attached)


@dataclass(frozen=True, slots=True)
class Side:
    seat: SeatId
    power: int
    minions: tuple[PieceView, ...]
    # Would take first place, alone or tied, if the base scored now.
    leads: bool


@dataclass(frozen=True, slots=True)
class BaseView:
    id: str
    name: Wording
    text: Wording
    awards: tuple[int, ...]
    breakpoint: int
    printed_breakpoint: int
    total: int
    # Of the players who have a minion here, in seat order.
    sides: tuple[Side, ...]
    actions: tuple[PieceView, ...]
    scoring: bool

    @property
    def is_breaking(self) -> bool:
        return self.scoring or self.total >= self.breakpoint

    @property
    def pieces(self) -> list[PieceView]:
        """The base's actions, then each minion followed by the actions on it."""
        minions = [minion for side in self.sides for minion in side.minions]
        return [*self.actions, *(p for minion in minions for p in (minion, *minion.attached))]

    def side_of(self, seat: SeatId) -> Side | None:
        return next((side for side in self.sides if side.seat == seat), None)

    def pieces_of(self, seat: SeatId) -> list[PieceView]:
        """The seat's minions, then its actions on the base itself."""
        side = self.side_of(seat)
        actions = [action for action in self.actions if action.controller == seat]
        return [*side.minions, *actions] if side else actions

    def is_led_by(self, seat: SeatId) -> bool:
        return any(side.leads and side.seat == seat for side in self.sides)


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: SeatId
    factions: tuple[Choice, ...]
    vp: int
    hand_size: int
    deck_size: int
    discard_size: int
    discard: tuple[Copies, ...]
    revealed: tuple[Copies, ...]
    forbidden_next_turn: tuple[str, ...]

    @property
    def faction_names(self) -> list[Wording]:
        return [faction.label for faction in self.factions]

    @property
    def has_no_actions_next_turn(self) -> bool:
        return Kind.ACTION in self.forbidden_next_turn


@dataclass(frozen=True, slots=True)
class Limits:
    """The plays that the current player has left."""

    minions: int
    actions: int
    # The base of each further play that is good only there.
    only_at: tuple[Choice, ...]
    forbidden: tuple[str, ...]

    @property
    def forbids_actions(self) -> bool:
        return Kind.ACTION in self.forbidden


@dataclass(frozen=True, slots=True)
class Waiting:
    seats: tuple[SeatId, ...]
    topic: str
    # What the options are: "piece", "base", "card", "play"...
    about: About | Literal[""]
    # The id of the card or base that asks, and the uid of the minion being moved.
    card: str
    subject: str
    # The id of the one base that the question is about.
    base: str = ""


@dataclass(frozen=True, slots=True)
class Asking:
    """The card or base whose ability waits for an answer."""

    name: Wording
    text: Wording


@dataclass(frozen=True, slots=True)
class TableView:
    turn: int
    current: SeatId
    winning_points: int
    hand_limit: int
    bases: tuple[BaseView, ...]
    base_deck_size: int
    players: tuple[PlayerView, ...]
    limits: Limits
    resolving: tuple[PieceView, ...]
    waiting: Waiting | None
    asking: Asking | None
    # For whoever is asked, and the DM: by each option's value, the text of what it names.
    option_texts: Mapping[str, Wording]
    # A seat's own.
    hand: tuple[HandCard, ...] | None
    # For the DM, who answers for seats with no phone.
    hands: Mapping[SeatId, tuple[HandCard, ...]] | None
    # Like `option_texts`, for options that are cards in a hand or a deck.
    option_cards: Mapping[str, Face] = field(default_factory=dict)

    @property
    def has_begun(self) -> bool:
        """Whether the factions and first hands are settled."""
        return self.turn > 0

    @property
    def revealed(self) -> dict[SeatId, tuple[Copies, ...]]:
        return {player.seat: player.revealed for player in self.players if player.revealed}

    @property
    def turn_limits(self) -> Limits | None:
        """The plays left, while the table waits for the current player to use them."""
        return self.limits if self.waiting and self.waiting.topic == "turn" else None

    @property
    def can_play(self) -> bool:
        return any(held.action for held in self.hand or ())

    @property
    def asks_for_a_play(self) -> bool:
        return self.waiting is not None and self.waiting.about == "play"

    @property
    def asks_about_the_hand(self) -> bool:
        return self.asks_for_a_play or bool(self.waiting and self.waiting.topic == "mulligan")

    @property
    def base_concerned(self) -> BaseView | None:
        """The base to show with the question. Cards in play are offered under theirs already."""
        waiting = self.waiting
        return self.base(waiting.base) if waiting and waiting.about != "piece" else None

    def base(self, base_id: str) -> BaseView | None:
        return next((base for base in self.bases if base.id == base_id), None)

    def is_turn_of(self, seat: SeatId) -> bool:
        return self.has_begun and seat == self.current

    def offers_pieces(self, blank: Field) -> bool:
        """Whether the blank's choices are cards in play."""
        return blank.name == "minion" or bool(self.waiting and self.waiting.about == "piece")


def result_of(state: State) -> Result | None:
    for seat in state.seats:
        if seat.id == state.winner:
            headline = _("%(who)s wins with %(vp)s VP", who=Who(seat.id), vp=seat.vp)
            return Result(seat.id, "victory_points", headline, (seat.id,))
    return None


def view_of(game: Game, viewer: Viewer) -> View:
    state, power, seats = game.state, board.powers(game), game.book.seats
    asked = state.question
    asker = game.book.printed[asked.card] if asked and asked.card else None
    own_question = asked if asked and viewer in (asked.seat, DM) else None
    table = TableView(
        turn=state.turn,
        current=state.current,
        winning_points=WINNING_POINTS,
        hand_limit=HAND_LIMIT,
        bases=tuple(_base(game, base, power) for base in state.bases),
        base_deck_size=len(state.base_deck),
        players=tuple(_player(game, seat) for seat in state.seats),
        limits=limits_of(game),
        resolving=tuple(_piece(game, piece, power) for piece in state.pieces if not piece.base),
        waiting=_waiting(game),
        asking=Asking(asker.name, asker.text) if asker else None,
        option_texts=option_texts(game, own_question) if own_question else {},
        hand=_hand(game, viewer) if viewer in seats else None,
        hands={seat: _hand(game, seat) for seat in seats} if viewer == DM else None,
        option_cards=_option_cards(game, own_question) if own_question else {},
    )
    label: Wording = _PHASES[state.phase]
    if state.turn and not state.winner:
        label = _("Turn %(turn)s: %(phase)s", turn=state.turn, phase=label)
    return View(state.phase, label, result_of(state), table)


def limits_of(game: Game) -> Limits:
    state = game.state
    usable = [allowance for allowance in state.allowances if allowance.kind not in state.forbidden]
    free = Counter(allowance.kind for allowance in usable if not allowance.base)
    only_at = tuple(Choice(a.base, game.book.bases[a.base].name) for a in usable if a.base)
    return Limits(free[Kind.MINION], free[Kind.ACTION], only_at, tuple(map(str, state.forbidden)))


def _face(game: Game, card_id: str) -> Face:
    card = game.book.cards[card_id]
    play_on = card.play_on.value if card.play_on else None
    faction = FACTION_OF[card.id]
    return Face(card.id, card.name, card.text, faction, card.kind.value, card.power, play_on)


def _option_cards(game: Game, question: PendingQuestion) -> dict[str, Face]:
    options = question.options if question.about in ("card", "revealed") else ()
    return {option: _face(game, card_in(option)) for option in options}


def _copies(game: Game, cards: Iterable[str]) -> tuple[Copies, ...]:
    """Minions first, the strongest first."""
    piles = [Copies(_face(game, card), count) for card, count in Counter(cards).items()]
    return tuple(sorted(piles, key=lambda pile: (-(pile.card.power or 0), pile.card.id)))


def _hand(game: Game, seat: SeatId) -> tuple[HandCard, ...]:
    question = game.state.question
    playable = [play.card for play in question.plays] if question and question.seat == seat else []
    return tuple(
        HandCard(held.card, held.count, PLAY + held.card.id if held.card.id in playable else "")
        for held in _copies(game, game.seat(seat).hand)
    )


def _faction(faction: str) -> Choice:
    return Choice(faction, FACTIONS[faction].name)


def _piece(game: Game, piece: Piece, power: Mapping[str, int]) -> PieceView:
    return PieceView(
        uid=piece.uid,
        card=_face(game, piece.card),
        owner=piece.owner,
        controller=piece.controller,
        power=power.get(piece.uid),
        named_faction=_faction(piece.named_faction) if piece.named_faction else None,
        attached=tuple(_piece(game, p, power) for p in game.worn_by(piece)),
    )


def _base(game: Game, base_id: str, power: Mapping[str, int]) -> BaseView:
    base, totals = game.book.bases[base_id], board.totals(game, base_id, power)
    minions = [_piece(game, minion, power) for minion in game.minions(base_id)]
    most = max(totals.values(), default=0)
    return BaseView(
        id=base.id,
        name=base.name,
        text=base.text,
        awards=base.awards,
        breakpoint=board.breakpoint_of(game, base_id),
        printed_breakpoint=base.breakpoint,
        total=sum(totals.values()),
        sides=tuple(
            Side(seat, total, tuple(m for m in minions if m.controller == seat), total == most)
            for seat, total in totals.items()
        ),
        actions=tuple(_piece(game, action, power) for action in game.actions_on(base_id)),
        scoring=base_id == game.state.scoring,
    )


def _player(game: Game, seat: SeatState) -> PlayerView:
    return PlayerView(
        seat=seat.id,
        factions=tuple(map(_faction, seat.factions)),
        vp=seat.vp,
        hand_size=len(seat.hand),
        deck_size=len(seat.deck),
        discard_size=len(seat.discard),
        discard=_copies(game, seat.discard),
        revealed=_copies(game, seat.deck[: seat.revealed]),
        forbidden_next_turn=tuple(map(str, seat.forbidden_next_turn)),
    )


def _waiting(game: Game) -> Waiting | None:
    state = game.state
    if asked := state.question:
        base = base_concerned(game, asked)
        return Waiting((asked.seat,), asked.topic, asked.about, asked.card, asked.subject, base)
    return Waiting(tuple(state.undecided), "mulligan", "", "", "") if state.undecided else None

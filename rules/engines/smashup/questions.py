"""The waiting question as a prompt: its title and options, and a move read as its answer."""

from functools import cached_property
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Choice, Choose, ChooseSome, Field, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Who, Wording, _
from rules.engines.smashup import board, opening
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.choosing import card_in, seat_in
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.state import About, PendingQuestion, Play
from rules.engines.smashup.turns import HAND_LIMIT

KEEP_HAND: Final = "KEEP_HAND"
MULLIGAN: Final = "MULLIGAN"
# Followed by a card's id. Each card is its own action, as each has its own legal targets.
PLAY: Final = "PLAY:"
END_TURN: Final = "END_TURN"
PASS: Final = "PASS"
CHOOSE: Final = "CHOOSE"
ACCEPT: Final = "ACCEPT"
DECLINE: Final = "DECLINE"

_EFFECTS: Final = {
    "TakeIntoHand": _("Take it into your hand"),
    "PlayAsExtra": _("Play it now as an extra"),
}


class Labels:
    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def _power(self) -> dict[str, int]:
        return board.powers(self.game)

    def choices(self, about: About, options: tuple[str, ...]) -> tuple[Choice, ...]:
        return tuple(Choice(option, self._label(about, option)) for option in options)

    def _label(self, about: About, option: str) -> Wording:
        if about == "piece":
            return self.piece(option)
        if about == "faction":
            return FACTIONS[option].name
        if about == "effect":
            return _EFFECTS.get(option, option)
        name = self.game.book.printed[card_in(option)].name
        asked = self.game.state.question
        is_own = about == "revealed" and asked and asked.seat == seat_in(option)
        return _owned(seat_in(option), name) if "/" in option and not is_own else name

    def piece(self, uid: str) -> Wording:
        game, cards, piece = self.game, self.game.book.cards, self.game.piece(uid)
        assert piece is not None
        name, base = _owned(piece.controller, cards[piece.card].name), game.book.bases[piece.base]
        if uid not in self._power:
            host = game.piece(piece.host)
            place = cards[host.card] if host else base
            return _("%(card)s (on %(place)s)", card=name, place=place.name)
        if worn := tuple(cards[action.card].name for action in game.worn_by(piece)):
            name = _("%(card)s + %(actions)s", card=name, actions=worn)
        power = self._power[uid]
        return _("%(card)s (power %(power)s, %(base)s)", card=name, power=power, base=base.name)


def _owned(seat: str, card: Wording) -> Wording:
    return _("%(who)s's %(card)s", who=Who(seat), card=card)


def mulligan_prompt(game: Game, seat: SeatId) -> Prompt:
    actions = [Action(KEEP_HAND, _("Keep this hand"))]
    if opening.may_redraw(game, seat):
        actions.append(Action(MULLIGAN, _("Show it and draw a new hand")))
    hint = _("A first hand with no minion may be redrawn once.")
    return Prompt(seat, "mulligan", _("Your first hand"), tuple(actions), hint)


def key_of(game: Game) -> str:
    return f"question:{game.state.questions_asked}" if game.state.question else "mulligan"


def prompt_for(game: Game, question: PendingQuestion) -> Prompt:
    title, hint = title_of(game, question), hint_of(game, question)
    return Prompt(question.seat, key_of(game), title, _actions(Labels(game), question), hint)


def _actions(labels: Labels, question: PendingQuestion) -> tuple[Action, ...]:
    if question.about == "play":
        plays = tuple(_play_action(labels, play) for play in question.plays)
        if question.topic == "turn":
            return (*plays, Action(END_TURN, _("End my turn"), minor=bool(plays)))
        return (*plays, Action(PASS, _("Play nothing"), minor=bool(plays)))
    if question.about == "consent":
        main = Action(ACCEPT, _("Use it"))
    else:
        main = Action(CHOOSE, _("Confirm"), (_blank(labels, question),))
    return (main, Action(DECLINE, _("Do not use it"), minor=True)) if question.optional else (main,)


def _play_action(labels: Labels, play: Play) -> Action:
    card = labels.game.book.cards[play.card]
    fields: tuple[Field, ...] = ()
    if card.play_on is PlayOn.MINION:
        fields = (Choose("minion", labels.choices("piece", play.targets), _("On which minion?")),)
    elif play.targets:
        fields = (Choose("base", labels.choices("base", play.targets), _("At which base?")),)
    return Action(PLAY + card.id, _("Play %(card)s", card=card.name), fields)


def _blank(labels: Labels, question: PendingQuestion) -> Field:
    least, most = question.least, question.most
    if question.about == "player":
        return PickSeat("choice", question.options)
    choices = labels.choices(question.about, question.options)
    if least == most == 1:
        return Choose("choice", choices)
    if least == most:
        label = _("Choose exactly %(count)s", count=most)
    else:
        label = _("Choose up to %(count)s, or none", count=most)
    return ChooseSome("choices", choices, label, least=least, most=most)


def answer_in(move: Move) -> list[str]:
    if move.type.startswith(PLAY):
        return [move.type.removeprefix(PLAY), move.data.get("base") or move.data.get("minion", "")]
    if move.type == CHOOSE:
        return list(move.data["choices"]) if "choices" in move.data else [move.data["choice"]]
    return [ACCEPT] if move.type == ACCEPT else []


_FACTIONS: Final = {
    "dinosaurs": _("Huge minions, and ways to make them bigger."),
    "pirates": _("Move between bases, and sink weak minions."),
    "tricksters": _("Lay traps on bases, and knock cards out of hands."),
    "wizards": _("Draw more cards, and play more of them."),
}


def option_texts(game: Game, question: PendingQuestion) -> dict[str, Wording]:
    """As secret as the question's options."""
    printed = game.book.printed
    if question.topic == "faction":
        return {name: _FACTIONS[name] for name in question.options if name in _FACTIONS}
    if question.about == "piece":
        return {p.uid: printed[p.card].text for p in game.state.pieces if p.uid in question.options}
    if question.about in ("card", "revealed", "trigger"):
        return {option: printed[card_in(option)].text for option in question.options}
    return {}


_ASKS: Final = {
    "faction": _("Pick a faction"),
    "turn": _("Play your cards"),
    "extra": _("Use your extra play now, or lose it"),
    "score": _("Which base scores first?"),
    "order": _("Which ability resolves first?"),
    "hand_limit": _("Discard down to %(limit)s cards", limit=HAND_LIMIT),
    "discard": _("Choose what to discard"),
    "destroy": _("Choose what to destroy"),
    "move": _("Choose the minions to move"),
    "destination": _("Move to which base?"),
    "return": _("Choose a minion to take back"),
    "add_power": _("Choose a minion to strengthen"),
    "name": _("Name a faction"),
    "consent": _("Use this ability?"),
    "effect": _("Choose what it does"),
    "take": _("Choose what to take into your hand"),
    "play": _("Choose a card to play"),
    "place": _("Play it where?"),
    "top_card": _("Which card goes on top of your deck?"),
}
_PICKS: Final = {
    "base": _("Choose a base"),
    "player": _("Choose a player"),
    "piece": _("Choose a minion"),
}


def base_concerned(game: Game, question: PendingQuestion) -> str:
    """The one base that the waiting question is about, if any. Nothing hidden is read."""
    state, scope = game.state, game.state.stack[-1].scope
    if state.scoring:
        return state.scoring
    if question.topic == "name":
        return scope.here
    if question.about == "piece":
        bases = {piece.base for piece in state.pieces if piece.uid in question.options}
        return bases.pop() if len(bases) == 1 else ""
    return scope.that_base if scope.that_base in state.bases else ""


def title_of(game: Game, question: PendingQuestion) -> Wording:
    base = base_concerned(game, question)
    ask = _ask(game, question, base)
    if not question.card:
        return ask
    card = game.book.printed[question.card].name
    # A base that asks, or a minion that moves, has named the place already.
    if base in ("", question.card) or question.subject:
        return _("%(card)s: %(ask)s", card=card, ask=ask)
    place = game.book.bases[base].name
    if game.state.scoring:
        return _("%(card)s, as %(base)s scores: %(ask)s", card=card, base=place, ask=ask)
    return _("%(card)s, at %(base)s: %(ask)s", card=card, base=place, ask=ask)


def _ask(game: Game, question: PendingQuestion, base: str) -> Wording:
    if question.subject:
        return _("Move %(minion)s to which base?", minion=Labels(game).piece(question.subject))
    match question.topic:
        case "before_scoring":
            return _("Before %(base)s scores: play a Special?", base=game.book.bases[base].name)
        case "after_scoring":
            return _("After %(base)s scores: play a Special?", base=game.book.bases[base].name)
        case "pick":
            return _PICKS[question.about]
        case "next_card":
            placed = len(game.state.stack[-1].answers)
            return _("Which card is number %(place)s from the top?", place=placed + 1)
    return _ASKS[question.topic]


def hint_of(game: Game, question: PendingQuestion) -> Wording:
    """The text of the card that asks, after what that card has already settled."""
    if not question.card:
        return ""
    text = game.book.printed[question.card].text
    revealed = [card for seat in game.state.seats for card in sorted(seat.deck[: seat.revealed])]
    if question.about == "effect" and revealed:
        names = tuple(game.book.cards[card].name for card in revealed)
        return _("Revealed: %(cards)s. %(text)s", cards=names, text=text)
    this = game.piece(game.state.stack[-1].scope.this)
    if this and this.named_faction:
        faction = FACTIONS[this.named_faction].name
        return _("Named: %(faction)s. %(text)s", faction=faction, text=text)
    return text

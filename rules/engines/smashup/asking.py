"""Words the waiting question as a prompt, and reads a move as its answer."""

from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Choice, Choose, ChooseSome, Field, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.text import Who, Wording, _
from rules.engines.smashup import board, opening
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.choosing import card_in, seat_in
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.state import About, Play, Question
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

_TITLES: Final = {
    "faction": _("Pick a faction"),
    "turn": _("Your turn: play cards"),
    "extra": _("Use your extra play now, or lose it"),
    "before_scoring": _("Before the base scores: play a Special?"),
    "after_scoring": _("After the base scores: play a Special?"),
    "score": _("Which base scores first?"),
    "order": _("Which ability resolves first?"),
    "hand_limit": _("Discard down to %(limit)s cards", limit=HAND_LIMIT),
    "discard": _("Choose what to discard"),
    "destroy": _("Choose what to destroy"),
    "move": _("Choose the minions to move"),
    "destination": _("Move to which base?"),
    "return": _("Choose a minion to take back"),
    "add_power": _("Choose a minion to strengthen"),
    "pick": _("Choose its target"),
    "name": _("Name a faction"),
    "consent": _("Use this ability?"),
    "effect": _("Choose what it does"),
    "take": _("Choose what to take into your hand"),
    "play": _("Choose a card to play"),
    "place": _("Play it where?"),
    "top_card": _("Which card goes on top of your deck?"),
    "next_card": _("Which card goes under that one?"),
}
_EFFECTS: Final = {
    "TakeIntoHand": _("Take it into your hand"),
    "PlayAsExtra": _("Play it now as an extra"),
}


def mulligan_prompt(game: Game, seat: SeatId) -> Prompt:
    actions = [Action(KEEP_HAND, _("Keep this hand"))]
    if opening.may_redraw(game, seat):
        actions.append(Action(MULLIGAN, _("Show it and draw a new hand")))
    hint = _("A first hand with no minion may be redrawn once.")
    return Prompt(seat, "mulligan", _("Your first hand"), tuple(actions), hint)


def key_of(game: Game) -> str:
    return f"question:{game.state.questions_asked}" if game.state.question else "mulligan"


def prompt_for(game: Game, question: Question) -> Prompt:
    title: Wording = _TITLES[question.topic]
    hint: Wording = ""
    words = _Labels(game)
    if question.subject:
        title = _("Move %(minion)s to which base?", minion=words.label("piece", question.subject))
    if question.card:
        printed = game.book.printed[question.card]
        title, hint = _("%(card)s: %(ask)s", card=printed.name, ask=title), printed.text
    if question.about == "effect" and (cards := _revealed(game)):
        hint = _("Revealed: %(cards)s. %(text)s", cards=cards, text=hint)
    return Prompt(question.seat, key_of(game), title, _actions(words, question), hint)


def _revealed(game: Game) -> tuple[Wording, ...]:
    cards = (card for seat in game.state.seats for card in sorted(seat.deck[: seat.revealed]))
    return tuple(game.book.cards[card].name for card in cards)


def _actions(words: "_Labels", question: Question) -> tuple[Action, ...]:
    if question.about == "play":
        plays = tuple(_play_action(words, play) for play in question.plays)
        if question.topic == "turn":
            return (*plays, Action(END_TURN, _("End my turn"), minor=bool(plays)))
        return (*plays, Action(PASS, _("Play nothing"), minor=bool(plays)))
    if question.about == "consent":
        main = Action(ACCEPT, _("Use it"))
    else:
        main = Action(CHOOSE, _("Confirm"), (_blank(words, question),))
    return (main, Action(DECLINE, _("Do not use it"), minor=True)) if question.optional else (main,)


def _play_action(words: "_Labels", play: Play) -> Action:
    card = words.game.book.cards[play.card]
    fields: tuple[Field, ...] = ()
    if card.play_on is PlayOn.MINION:
        fields = (Choose("minion", words.choices("piece", play.targets), _("On which minion?")),)
    elif play.targets:
        fields = (Choose("base", words.choices("base", play.targets), _("At which base?")),)
    return Action(PLAY + card.id, _("Play %(card)s", card=card.name), fields)


def _blank(words: "_Labels", question: Question) -> Field:
    least, most = question.least, question.most
    if question.about == "player":
        return PickSeat("choice", question.options)
    choices = words.choices(question.about, question.options)
    if least == most == 1:
        return Choose("choice", choices)
    if least == most:
        label = _("Choose exactly %(count)s", count=most)
    else:
        label = _("Choose up to %(count)s, or none", count=most)
    return ChooseSome("choices", choices, label, least=least, most=most)


class _Labels:
    """Works out the minions' powers only if a label needs them, and then once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._power: dict[str, int] = {}

    def choices(self, about: About, options: tuple[str, ...]) -> tuple[Choice, ...]:
        return tuple(Choice(option, self.label(about, option)) for option in options)

    def label(self, about: About, option: str) -> Wording:
        if about == "piece":
            return self._piece(option)
        if about == "faction":
            return FACTIONS[option].name
        if about == "effect":
            return _EFFECTS.get(option, option)
        name = self.game.book.printed[card_in(option)].name
        if "/" in option:
            return _("%(card)s (%(who)s)", card=name, who=Who(seat_in(option)))
        return name

    def _piece(self, uid: str) -> Wording:
        game, piece = self.game, self.game.piece(uid)
        assert piece is not None
        self._power = self._power or board.powers(game)
        cards, who = game.book.cards, Who(piece.controller)
        name: Wording = cards[piece.card].name
        base = game.book.bases[piece.base].name
        if uid not in self._power:
            host = game.piece(piece.host)
            place = cards[host.card].name if host else base
            return _("%(card)s (%(who)s, on %(place)s)", card=name, who=who, place=place)
        if worn := tuple(
            cards[other.card].name for other in game.state.pieces if other.host == uid
        ):
            name = _("%(card)s with %(actions)s", card=name, actions=worn)
        return _(
            "%(card)s (%(who)s, power %(power)s, %(base)s)",
            card=name,
            who=who,
            power=self._power[uid],
            base=base,
        )


def answer_in(move: Move) -> list[str]:
    if move.type.startswith(PLAY):
        return [move.type.removeprefix(PLAY), move.data.get("base") or move.data.get("minion", "")]
    if move.type == CHOOSE:
        return list(move.data["choices"]) if "choices" in move.data else [move.data["choice"]]
    return [ACCEPT] if move.type == ACCEPT else []

"""What a prompt calls each of its options."""

from functools import cached_property
from typing import Final

from rules.engines.core.fields import Choice
from rules.engines.core.wording import Who, Wording, _
from rules.engines.smashup import board
from rules.engines.smashup.choosing import card_in, seat_in
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.state import About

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

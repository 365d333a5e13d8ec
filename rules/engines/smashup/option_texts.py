"""What a player should read before choosing: the text of each thing that a question offers."""

from typing import Final

from rules.engines.core.wording import Wording, _
from rules.engines.smashup.choosing import card_in
from rules.engines.smashup.game import Game
from rules.engines.smashup.state import Question

_FACTIONS: Final = {
    "dinosaurs": _("Huge minions, and ways to make them bigger."),
    "pirates": _("Move between bases, and sink weak minions."),
    "tricksters": _("Lay traps on bases, and knock cards out of hands."),
    "wizards": _("Draw more cards, and play more of them."),
}


def option_texts(game: Game, question: Question) -> dict[str, Wording]:
    """As secret as the question's options."""
    printed = game.book.printed
    if question.topic == "faction":
        return {name: _FACTIONS[name] for name in question.options if name in _FACTIONS}
    if question.about == "piece":
        return {p.uid: printed[p.card].text for p in game.state.pieces if p.uid in question.options}
    if question.about in ("card", "revealed", "trigger"):
        return {option: printed[card_in(option)].text for option in question.options}
    return {}

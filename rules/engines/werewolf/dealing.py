"""Dealing the cards."""

from collections.abc import Sequence

from rules.engines.core.draws import Draws
from rules.engines.core.events import DM_ONLY
from rules.engines.core.text import Refused, _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.rulebook import Rulebook
from rules.engines.werewolf.stages.night import Nightfall
from rules.engines.werewolf.state import Player, State


def dealt_game(book: Rulebook, seed: str, deal: Sequence[str] | None) -> Game:
    draws = Draws(seed)
    if deal is None:
        deal, draws = draws.shuffled(book.cards)
    elif sorted(deal) != sorted(book.cards):
        raise Refused(_("The cards entered are not the cards of this board"))
    players = tuple(
        Player(seat, card, book.roles[card].blank_memory)
        for seat, card in zip(book.seats, deal, strict=True)
    )
    game = Game(book, State(draws, players, agenda=(Nightfall(),)))
    game.emit("dealt", DM_ONLY, deal=list(deal))
    return game

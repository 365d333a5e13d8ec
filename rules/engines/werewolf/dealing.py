"""Dealing the cards, and leaving over as many as the deck's roles add to it."""

from collections import Counter
from collections.abc import Sequence

from rules.engines.core.draws import Draws
from rules.engines.core.events import DM_ONLY
from rules.engines.core.wording import Refused, _
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import Game, Rulebook
from rules.engines.werewolf.stages.night import Nightfall
from rules.engines.werewolf.state import Player, State


def dealt_game(book: Rulebook, seed: str, deal: Sequence[str] | None) -> Game:
    draws = Draws(seed)
    adders = [card for card in book.cards if book.roles[card].extra_cards]
    deck = [*book.cards, *(extra for card in adders for extra in book.roles[card].extra_cards)]
    if deal is None:
        spares, draws = _set_aside(book, deck, adders, draws)
        for card in spares:
            deck.remove(card)
        deal, draws = draws.shuffled(deck)
    else:
        spares = list((Counter(deck) - Counter(deal)).elements())
        fits = len(deal) == len(book.seats) and sorted([*deal, *spares]) == sorted(deck)
        if not fits or any(card in adders for card in spares):
            raise Refused(_("The cards entered are not the cards of this board"))
    players = tuple(
        Player(seat, card, book.roles[card].blank_memory)
        for seat, card in zip(book.seats, deal, strict=True)
    )
    game = Game(book, State(draws, players, agenda=(Nightfall(),), spares=tuple(spares)))
    game.emit("dealt", DM_ONLY, deal=list(deal))
    if spares:
        game.emit("spares_dealt", DM_ONLY, roles=spares)
    return game


def _set_aside(
    book: Rulebook, deck: Sequence[str], adders: Sequence[str], draws: Draws
) -> tuple[list[str], Draws]:
    """Never a card whose first turn would be gone once it is taken, nor more than one wolf."""
    if not adders:
        return [], draws
    steps = book.night_steps(1)
    taken_at = max(at for at, roles in steps.items() if any(role.id in adders for role in roles))
    too_early = {role.id for priority in steps if priority <= taken_at for role in steps[priority]}
    shuffled, draws = draws.shuffled([card for card in deck if card not in too_early])
    wolves = [place for place, card in enumerate(shuffled) if book.configs[card].team == WOLVES]
    allowed = [card for place, card in enumerate(shuffled) if place not in wolves[1:]]
    return allowed[: len(deck) - len(book.seats)], draws

"""What every stage of the election shares: who still stands, withdrawing, and breaking off."""

from collections.abc import Iterator
from typing import Final

from rules.engines.core.actors import Actor, SeatId
from rules.engines.core.events import EVERYONE
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.state import Adjourned

CAPTAIN_WITHDRAW: Final = "CAPTAIN_WITHDRAW"


def adjourn_or_lose(game: Game, left: Adjourned) -> None:
    # An election held after day 1 has been broken off once already.
    if game.round == 1 and game.options.captain_lost_on_self_reveal == "second":
        game.update(adjourned=left)
        game.announce("election_adjourned")
    else:
        game.announce("badge_lost")


def still_standing(game: Game, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    return tuple(filter(game.is_alive, candidates))


def withdrawal(game: Game, actor: Actor, candidates: tuple[SeatId, ...]) -> tuple[Prompt, ...]:
    if actor not in still_standing(game, candidates):
        return ()
    confirm = _("Withdraw from the election?")
    action = Action(CAPTAIN_WITHDRAW, _("Withdraw as a candidate"), minor=True, confirm=confirm)
    return (Prompt(actor, "withdraw", _("You are a candidate"), (action,), slot="election"),)


def withdraw(game: Game, seat: SeatId, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    game.announce("candidate_withdrew", seat=seat)
    return tuple(other for other in candidates if other != seat)


def candidate_marks(
    game: Game, candidates: tuple[SeatId, ...], stood: tuple[SeatId, ...]
) -> Iterator[Fact]:
    for seat in still_standing(game, candidates):
        yield Marked(seat, "candidate", _("Candidate"), EVERYONE)
    if game.options.captain_voters == "never_stood":
        for seat in still_standing(game, stood):
            if seat not in candidates:
                yield Marked(seat, "withdrawn", _("Withdrew: no vote"), EVERYONE)

"""The best winners and losers, whom the judge names once the game has ended."""

from collections.abc import Iterator
from typing import Final

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.engine import Award
from rules.engines.core.events import EVERYONE
from rules.engines.core.fields import Choice, ChooseSome
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.state import State

DM_AWARD: Final = "DM_AWARD"
MOST_NAMED: Final = 2

LABELS: Final = {"best_winner": _("Best winner"), "best_loser": _("Best loser")}
LINES: Final = {
    "best_winners_named": _("Best winner: %(seats)s."),
    "best_losers_named": _("Best loser: %(seats)s."),
    "awards_withdrawn": _("The judge withdraws the awards."),
}


def offer(game: Game) -> tuple[Prompt, ...]:
    """Nothing after a void game. A seat with a personal loss can have neither award."""
    state = game.state
    if not (winners := state.winners):
        return ()
    losers = tuple(seat for seat in game.book.seats if seat not in winners + state.forfeiting)
    blanks = [_some("winnerIds", winners, _("Best winner (one or two)"), least=1)]
    if losers:
        blanks.append(_some("loserIds", losers, _("Best loser (up to two)"), least=0))
    title = _("Change the awards") if state.best_winners else _("Name the best players")
    action = Action(DM_AWARD, _("Give the awards"), tuple(blanks))
    key = f"awards:{state.best_winners}:{state.best_losers}"
    return (Prompt(DM, key, title, (action,), slot="awards"),)


def play(game: Game, move: Move) -> None:
    winners = game.in_seat_order(move.data["winnerIds"])
    losers = game.in_seat_order(move.data.get("loserIds", ()))
    if (winners, losers) == (game.state.best_winners, game.state.best_losers):
        return
    if game.state.best_winners:
        game.emit("awards_withdrawn", EVERYONE)
    game.update(best_winners=winners, best_losers=losers)
    game.emit("best_winners_named", EVERYONE, seats=list(winners))
    if losers:
        game.emit("best_losers_named", EVERYONE, seats=list(losers))


def given(state: State) -> tuple[Award, ...]:
    named = zip(LABELS, (state.best_winners, state.best_losers), strict=True)
    return tuple(Award(award, LABELS[award], seats) for award, seats in named if seats)


def marks(game: Game) -> Iterator[Fact]:
    for award in given(game.state):
        for seat in award.seats:
            yield Marked(seat, award.id, award.label, EVERYONE)


def _some(name: str, seats: tuple[SeatId, ...], label: Wording, least: int) -> ChooseSome:
    choices = tuple(Choice(seat, Who(seat)) for seat in seats)
    return ChooseSome(name, choices, label, least=least, most=min(MOST_NAMED, len(seats)))

"""What a club's season keeps of each seat once the game has ended."""

from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import SeatRecord
from rules.engines.core.wording import _
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.judge import awards

PENALTIES: Final = {
    "warning": _("A warning"),
    "no_speech": _("Barred from speaking"),
    "no_vote": _("Barred from voting"),
    "no_night_move": _("Barred from night moves"),
    "out": _("Put out by the judge"),
}


def of_seats(game: Game) -> list[SeatRecord]:
    return [_record(game, seat) for seat in game.book.seats]


def _record(game: Game, seat: SeatId) -> SeatRecord:
    team, role = game.team(seat), game.player(seat).role
    return SeatRecord(
        seat,
        team,
        TEAM_LABELS[team],
        role,
        game.book.configs[role].name,
        awards=tuple(award.id for award in awards.given(game.state) if seat in award.seats),
        penalties=tuple(penalty.kind for penalty in game.state.penalties if penalty.seat == seat),
        forfeits=seat in game.state.forfeiting,
    )

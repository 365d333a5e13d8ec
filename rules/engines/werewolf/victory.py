"""The win check: the roles' own wins by rank, then the teams'."""

from collections.abc import Sequence
from typing import Final

from rules.engines.core.events import EVERYONE
from rules.engines.core.text import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.state import Win
from rules.engines.werewolf.teams import VILLAGE, WOLVES

LINES: Final = {"game_over": _("Game over. %(reason)s")}
PHRASES: Final = {
    "all_wolves_eliminated": _("The village wins: no wolf is left."),
    "parity_or_majority": _("The wolves win: the village no longer outnumbers them."),
    "all_villagers_eliminated": _("The wolves win: no plain villager is left."),
    "all_power_roles_eliminated": _("The wolves win: no power role is left."),
    "whole_village_eliminated": _("The wolves win: nobody of the village is left."),
}


def end_if_won(game: Game) -> bool:
    win = find_win(game)
    if win is None:
        return False
    game.update(win=win, agenda=())
    game.emit("game_over", EVERYONE, winner=win.winner, reason=win.reason, heading=True)
    return True


def find_win(game: Game) -> Win | None:
    claims = [(role.win_rank, win) for role, me in game.cast() if (win := role.wins(game, me))]
    if claims:
        first = min(claims, key=lambda claim: claim[0])[1]
        sharing = (s for _rank, win in claims if win.winner == first.winner for s in win.seats)
        return Win(first.winner, first.reason, game.in_seat_order(sharing))
    teams = [game.team(seat) for seat in game.living]
    if WOLVES not in teams:
        return _team_win(game, VILLAGE, "all_wolves_eliminated")
    reason = _wolves_reason(game, teams)
    return _team_win(game, WOLVES, reason) if reason else None


def _wolves_reason(game: Game, living_teams: Sequence[str]) -> str | None:
    goal, village = game.options.wolves_win_by, living_teams.count(VILLAGE)
    if goal == "parity":
        return "parity_or_majority" if living_teams.count(WOLVES) >= village else None
    if not village:
        return "whole_village_eliminated"
    if goal == "both_groups":
        return None
    # A group that the board lacks is not one that the wolves have wiped out.
    has_survivor: dict[bool, bool] = {}
    for player in game.state.players:
        if game.team(player.id) == VILLAGE:
            plain = game.book.is_plain(player.role)
            has_survivor[plain] = has_survivor.get(plain, False) or player.alive
    if not has_survivor.get(True, True):
        return "all_villagers_eliminated"
    return None if has_survivor.get(False, True) else "all_power_roles_eliminated"


def _team_win(game: Game, team: str, reason: str) -> Win:
    gone = [seat for role, me in game.cast() for seat in role.defectors(game, me)]
    members = (seat for seat in game.book.seats if game.team(seat) == team and seat not in gone)
    return Win(team, reason, tuple(members))

"""Who has won (the roles' own wins by rank, then the teams'), and the names of the sides."""

from collections.abc import Sequence
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.events import EVERYONE
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import LAST_NIGHT
from rules.engines.werewolf.cards import NEUTRAL, TEAM_LABELS, VILLAGE, WOLVES
from rules.engines.werewolf.game import Game, Role, Rulebook
from rules.engines.werewolf.state import Win

# The winner of a void game.
NOBODY: Final = "nobody"

LINES: Final = {"game_over": _("Game over. %(reason)s")}
PHRASES: Final = {
    "all_wolves_eliminated": _("The village wins: no wolf is left."),
    "parity_or_majority": _("The wolves win: the village no longer outnumbers them."),
    "all_villagers_eliminated": _("The wolves win: no plain villager is left."),
    "all_power_roles_eliminated": _("The wolves win: no power role is left."),
    "whole_village_eliminated": _("The wolves win: nobody of the village is left."),
    "void": _("Nobody wins: neither side has a seat left to win with."),
    "void_at_day_20": _("Nobody wins: the game has reached day 20, and is void."),
}


def end_if_won(game: Game, fallen: Sequence[SeatId] = ()) -> bool:
    win = find_win(game, fallen)
    if win is None:
        return False
    end(game, win)
    return True


def end_if_too_long(game: Game) -> bool:
    if is_void := game.options.void_at_day_20 and game.round >= 20:
        end(game, Win(NOBODY, "void_at_day_20", ()))
    return is_void


def end(game: Game, win: Win) -> None:
    game.update(win=win, agenda=())
    game.emit("game_over", EVERYONE, winner=win.winner, reason=win.reason, heading=True)


def given(game: Game, team: str, reason: str) -> Win:
    """The win that the judge gives a team, whoever is alive."""
    win = _team_win(game, team, reason, living=())
    return _unless_stolen(game, win, fallen=()) or Win(NOBODY, "void", ())


def find_win(game: Game, fallen: Sequence[SeatId] = ()) -> Win | None:
    """`fallen` have just died at one stroke, which may have met both sides' goals."""
    claimants = game.cast_with(Role.wins)
    claims = [(role.win_rank, win) for role, me in claimants if (win := role.wins(game, me))]
    if claims:
        first = min(claims, key=lambda claim: claim[0])[1]
        sharing = (s for _rank, win in claims if win.winner == first.winner for s in win.seats)
        return Win(first.winner, first.reason, game.in_seat_order(sharing))
    living = game.living
    if _wolf_among(game, living):
        reason = _wolves_reason(game, living)
        return (
            _unless_stolen(game, _team_win(game, WOLVES, reason, living), fallen)
            if reason
            else None
        )
    win = wolves_tie(game, fallen) or _team_win(game, VILLAGE, "all_wolves_eliminated", living)
    if win or _defectors(game).intersection(living):
        return _unless_stolen(game, win, fallen)
    return Win(NOBODY, "void", ())


def _unless_stolen(game: Game, win: Win | None, fallen: Sequence[SeatId]) -> Win | None:
    thieves = game.cast_with(Role.steals_win) if win else ()
    claims = [claim for role, me in thieves if (claim := role.steals_win(game, me, fallen))]
    seats = game.in_seat_order(seat for claim in claims for seat in claim.seats)
    return Win(claims[0].winner, claims[0].reason, seats) if claims else win


def wolves_tie(game: Game, fallen: Sequence[SeatId]) -> Win | None:
    """The wolves' win, if the deaths that met their goal also took the last of them (狼刀在先)."""
    had_a_last_night = any(LAST_NIGHT in game.player(seat).causes for seat in fallen)
    if not (game.options.wolves_win_ties or had_a_last_night) or _wolf_among(game, game.living):
        return None
    before = (*game.living, *fallen)
    reason = _wolves_reason(game, game.living)
    if reason is None or _wolves_reason(game, before):
        return None
    return _team_win(game, WOLVES, reason, before)


def _wolf_among(game: Game, seats: Sequence[SeatId]) -> bool:
    return any(game.team(seat) == WOLVES for seat in seats)


def _wolves_reason(game: Game, living: Sequence[SeatId]) -> str | None:
    teams = [game.team(seat) for seat in living]
    goal, village = game.options.wolves_win_by, teams.count(VILLAGE)
    if goal == "parity":
        return "parity_or_majority" if teams.count(WOLVES) >= village else None
    if not village:
        return "whole_village_eliminated"
    if goal == "both_groups":
        return None
    # A group that the board lacks is not one that the wolves have wiped out.
    has_survivor: dict[bool, bool] = {}
    for player in game.state.players:
        if game.team(player.id) == VILLAGE:
            plain = game.book.is_plain(player.role)
            has_survivor[plain] = has_survivor.get(plain, False) or player.id in living
    if not has_survivor.get(True, True):
        return "all_villagers_eliminated"
    return None if has_survivor.get(False, True) else "all_power_roles_eliminated"


def _team_win(game: Game, team: str, reason: str, living: Sequence[SeatId]) -> Win | None:
    """None if no seat would share it or, but for parity, if only defectors live to claim it."""
    gone = _defectors(game)
    standing = {seat for seat in living if game.team(seat) == team}
    if game.options.wolves_win_by != "parity" and standing and standing <= gone:
        return None
    members = tuple(s for s in game.book.seats if game.team(s) == team and s not in gone)
    return Win(team, reason, members) if members else None


def _defectors(game: Game) -> set[SeatId]:
    cast = game.cast_with(Role.defectors)
    return {seat for role, me in cast for seat in role.defectors(game, me)}


def sides_of(book: Rulebook) -> list[str]:
    """The sides known before the deal. Others, such as the lovers, form in play."""
    alone = (
        role_id
        for role_id in book.roles
        if book.configs[role_id].team == NEUTRAL
        and any(role_id in book.overriding[hook] for hook in (Role.wins, Role.steals_win))
    )
    return [VILLAGE, WOLVES, *alone]


def survivors_of(book: Rulebook) -> list[str]:
    """The roles that end no game, but share any win that they live to see."""
    roles = book.roles.values()
    return [r.id for r in roles if r.wins_by_surviving and book.configs[r.id].team == NEUTRAL]


def side_name(book: Rulebook, winner: str) -> Wording:
    names: dict[str, Wording] = {role_id: card.name for role_id, card in book.configs.items()}
    others = {"lovers": _("The lovers"), NOBODY: _("Nobody (a void game)")}
    return {**others, **names, **TEAM_LABELS}.get(winner, winner)

"""Killing seats, along with those who die with them, such as a lover."""

from collections.abc import Iterable, Sequence
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.events import DM_ONLY
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import CORRECTION, EXECUTION, Attack
from rules.engines.werewolf.game import Game, Role

LINES: Final = {
    "death_cause": _("%(seat)s (%(role)s) dies: %(causes)s"),
    "died_too": _("%(seat)s dies too."),
    "role_revealed": _("%(seat)s's role was %(role)s."),
}
PHRASES: Final = {EXECUTION: _("executed by vote"), CORRECTION: _("put out by the DM")}


def kill(game: Game, attacks: Iterable[Attack], by_night: bool = False) -> list[SeatId]:
    """The targets die together, then those who follow them. Returns them all in that order."""
    dead: list[SeatId] = []
    wave = list(attacks)
    while fallen := game.in_seat_order(a.target for a in wave if game.is_alive(a.target)):
        for seat in fallen:
            causes = dict.fromkeys(attack.cause for attack in wave if attack.target == seat)
            mark_dead(game, seat, tuple(causes))
            game.emit(
                "death_cause", DM_ONLY, seat=seat, role=game.player(seat).role, causes=list(causes)
            )
        dead += fallen
        wave = [
            attack
            for seat in fallen
            for role, player in game.cast_with(Role.deaths_following)
            for attack in role.deaths_following(game, player, seat)
        ]
        if by_night:
            for role, player in game.cast_with(Role.night_deaths_following):
                wave += (a for s in fallen for a in role.night_deaths_following(game, player, s))
            wave = [a for a in wave if not game.role(a.target).is_immune(a.cause)]
    return dead


def kill_openly(game: Game, attacks: Iterable[Attack]) -> list[SeatId]:
    """By day, where the table has just been told who is struck."""
    struck = list(attacks)
    dead = kill(game, struck)
    for seat in dead:
        if all(attack.target != seat for attack in struck):
            game.announce("died_too", seat=seat)
    reveal_roles(game, dead)
    return dead


def doomed(game: Game, landed: Sequence[Attack]) -> list[SeatId]:
    """Who will be dead at dawn that is alive now. The game is left as it is."""
    put_out = [fix.seat for fix in game.state.night.corrections if not fix.alive]
    return [*put_out, *kill(Game(game.book, game.state), landed, by_night=True)]


def mark_dead(game: Game, seat: SeatId, causes: tuple[str, ...]) -> None:
    game.update_player(seat, causes=causes, times_dead=game.player(seat).times_dead + 1)


def reveal_roles(game: Game, dead: Sequence[SeatId]) -> None:
    if game.options.reveal_roles_on_death:
        for seat in dead:
            game.update_player(seat, role_is_public=True)
            game.announce("role_revealed", seat=seat, role=game.player(seat).role)
    for seat in dead:
        if CORRECTION not in game.player(seat).causes:
            game.role(seat).bequeath(game, game.player(seat))

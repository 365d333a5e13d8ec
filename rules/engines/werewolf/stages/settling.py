"""Who dies of a night's moves, the shot signal, and the judge's account of each seat's fate."""

from collections.abc import Iterator, Sequence
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.events import DM_ONLY, only
from rules.engines.core.values import rebuilt
from rules.engines.core.wording import _
from rules.engines.werewolf import deaths
from rules.engines.werewolf.attacks import WITCH_POISON, WOLF_KILL, Attack, Shield, landing
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.pack import KILL
from rules.engines.werewolf.state import Fate

LINES: Final = {
    "attack_stopped": _("%(seat)s is saved from being %(causes)s."),
    "may_shoot": _("%(seat)s is shown a thumb up: the gun is loaded."),
    "may_not_shoot": _("%(seat)s is shown a thumb down: the gun will not fire."),
    "fate_explained": _("%(seat)s: %(account)s"),
}
# The steps of an account. Any other is a cause of death.
STEPS: Final = {
    WOLF_KILL: _("attacked by the wolves"),
    WITCH_POISON: _("given poison"),
    "redirected_away": _("named for an attack that was redirected"),
    "redirected_here": _("put in another seat's place"),
    "guarded": _("guarded"),
    "cured": _("given the antidote"),
    "immune": _("immune to it"),
    "asleep": _("safe in a dream"),
    "overprotected": _("so dies, since guard and antidote cancel out"),
    "dies": _("so dies"),
    "lives": _("so lives"),
}


def settle(game: Game) -> list[Attack]:
    """The attacks that land. Linked deaths follow when they are told."""
    aimed = _as_landed(game)
    put_out = [fix.seat for fix in game.state.night.corrections if not fix.alive]
    made = [
        Attack(attack.target, attack.cause, by=me.id)
        for role, me in game.cast_with(Role.attacks)
        for attack in role.attacks(aimed, me)
        if attack.target not in put_out
    ]
    guards = game.cast_with(Role.shields)
    shields = [shield for role, me in guards for shield in role.shields(aimed, me)]
    asleep = [s for role, me in game.cast_with(Role.spares) for s in role.spares(aimed, me)]
    landed = [a for a in landing(made, shields) if a.target not in asleep and _harms(game, a)]
    stopped = tuple(attack for attack in made if attack not in landed)
    for attack in stopped:
        game.emit("attack_stopped", DM_ONLY, seat=attack.target, causes=[attack.cause])
    if stopped:
        game.update_night(stopped=stopped)
    avengers = game.cast_with(Role.retaliation)
    answers = [attack for role, me in avengers for attack in role.retaliation(game, me, landed)]
    landed += [attack for attack in answers if _harms(game, attack)]
    for role, me in game.cast_with(Role.end_night):
        role.end_night(game, me, landed)
    if game.options.shot_signal or game.options.explain_nights:
        dawn = Game(game.book, game.state)
        dead = deaths.kill(dawn, landed, by_night=True)
        dawn.update_night(deaths=tuple(dead))
        if game.options.shot_signal:
            _signal_shots(game, dawn)
        if game.options.explain_nights:
            _explain(game, dawn, dead, made, shields, asleep)
    return landed


def _as_landed(game: Game) -> Game:
    """The night without its blocked moves, and with each of the others where it landed."""
    aimed, night = Game(game.book, game.state), game.state.night
    if night.blocked or any(pick.landed for pick in night.picks):
        picks = tuple(rebuilt(pick, targets=pick.lands_on) for pick in game.standing_picks())
        aimed.update_night(picks=picks, victim=night.victim and game.real_victim())
    return aimed


def _harms(game: Game, attack: Attack) -> bool:
    return not game.role(attack.target).is_immune(attack.cause)


def _signal_shots(game: Game, dawn: Game) -> None:
    signals = []
    for role, me in game.cast():
        if me.alive and role.has_gun(me):
            fallen = dawn.player(me.id)
            is_up = not game.is_feared(me.id) and bool(
                fallen.alive or role.dying_actions(dawn, fallen)
            )
            game.emit("may_shoot" if is_up else "may_not_shoot", only(me.id), seat=me.id)
            signals.append((me.id, is_up))
    game.update_night(shot_signals=tuple(signals))


def _named_for(game: Game, attack: Attack) -> SeatId:
    """The seat that the attacker chose, before any redirection."""
    if attack.cause == WOLF_KILL:
        return game.state.night.victim or attack.target
    for pick in game.state.night.picks:
        if pick.seat == attack.by and pick.action != KILL and attack.target in pick.landed:
            return pick.targets[pick.landed.index(attack.target)]
    return attack.target


def _explain(
    game: Game,
    dawn: Game,
    dead: Sequence[SeatId],
    made: Sequence[Attack],
    shields: Sequence[Shield],
    asleep: Sequence[SeatId],
) -> None:
    moved = {(named, a.target) for a in made if (named := _named_for(game, a)) != a.target}

    def account(seat: SeatId) -> Iterator[str]:
        tried = [attack.cause for attack in made if attack.target == seat]
        own = [s for s in shields if s.target == seat and set(s.stops).intersection(tried)]
        causes = dawn.player(seat).causes
        yield from ("redirected_away" for named, _landed in moved if named == seat)
        yield from ("redirected_here" for _named, landed in moved if landed == seat)
        yield from tried
        yield from (
            "cured" if s.is_cure else "guarded" for s in sorted(own, key=lambda s: s.is_cure)
        )
        if any(map(game.role(seat).is_immune, tried)):
            yield "immune"
        if tried and seat in asleep:
            yield "asleep"
        yield from (cause for cause in causes if cause not in tried)
        cancelled = WOLF_KILL in causes and any(s.is_cure for s in own) and len(own) > 1
        yield "overprotected" if cancelled else "dies" if causes else "lives"

    seats = game.in_seat_order((*dead, *(a.target for a in made), *(pair[0] for pair in moved)))
    fates = tuple(Fate(seat, tuple(dict.fromkeys(account(seat)))) for seat in seats)
    game.update_night(fates=fates)
    for fate in fates:
        game.emit("fate_explained", DM_ONLY, seat=fate.seat, account=list(fate.steps))

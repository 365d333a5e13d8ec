"""The DM's corrections. Each changes one seat and sets off nothing: no lover, shot or speech."""

from typing import Final

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.events import DM_ONLY
from rules.engines.core.fields import PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import _
from rules.engines.werewolf import deaths, victory
from rules.engines.werewolf.attacks import CORRECTION
from rules.engines.werewolf.game import DEAD_TARGET, TARGET, Game
from rules.engines.werewolf.stages import untold
from rules.engines.werewolf.stages.aftermath import Aftermath, Handover
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.state import OUT, Correction

DM_KILL: Final = "DM_KILL"
DM_REVIVE: Final = "DM_REVIVE"

LINES: Final = {
    "dm_killed": _("Correction by the DM: %(seat)s is out of the game."),
    "dm_revived": _("Correction by the DM: %(seat)s is back in the game."),
    "dm_kill_held": _("Correction by the DM: %(seat)s will be out at dawn."),
    "dm_revive_held": _("Correction by the DM: %(seat)s will be in the game at dawn."),
    "dm_spared": _("Correction by the DM: %(seat)s did not die last night."),
}


def offer(game: Game) -> Prompt:
    living = tuple(seat for seat in game.book.seats if _will_live(game, seat))
    dead = tuple(seat for seat in game.book.seats if seat not in living)
    kill = PickSeat(TARGET, living, dict.fromkeys(dead, DEAD_TARGET))
    lost = game.in_seat_order(dead + untold.doomed(game))
    revive = PickSeat(TARGET, lost, dict.fromkeys(living, _("The target player is alive")))
    actions = (
        Action(DM_KILL, _("Put out of the game"), (kill,), confirm=_("Put this seat out?")),
        Action(DM_REVIVE, _("Bring back to life"), (revive,), confirm=_("Bring this seat back?")),
    )
    return Prompt(
        DM,
        "corrections",
        _("Correct who is alive"),
        tuple(action for action in actions if action.fields[0].choices),
        _(
            "For putting a mistake right. It changes that seat alone: no lover dies with it, "
            "and it fires no shot. At night, the change waits for dawn."
        ),
        slot="corrections",
    )


def play(game: Game, move: Move) -> None:
    carry_out(game, Correction(move.data[TARGET], alive=move.type == DM_REVIVE))


def carry_out(game: Game, fix: Correction) -> None:
    if game.at_night:
        _hold(game, fix)
        return
    if fix.seat in untold.doomed(game):
        untold.spare(game, fix.seat)
        if fix.alive and game.is_alive(fix.seat):
            game.emit("dm_spared", DM_ONLY, seat=fix.seat)
            return
    _make(game, fix)
    # An owed shot comes before the win check, which its own stage then makes.
    if isinstance(current_stage(game.state), Aftermath) or victory.end_if_won(game):
        return
    if not any(isinstance(stage, Handover) for stage in game.state.agenda):
        game.do_next(Handover())


def release_held(game: Game) -> None:
    for fix in game.state.night.corrections:
        _make(game, fix)
    game.update_night(corrections=())


def _hold(game: Game, fix: Correction) -> None:
    if fix.alive:
        # A seat that is brought back before dawn was never put out, so the table is not told.
        withdrawn = (fix.seat, OUT, "held")
        kept = (p for p in game.state.penalties if (p.seat, p.kind, p.status) != withdrawn)
        game.update(penalties=tuple(kept))
    held = tuple(other for other in game.state.night.corrections if other.seat != fix.seat)
    game.update_night(corrections=held if fix.alive == game.is_alive(fix.seat) else (*held, fix))
    at_dawn = Game(game.book, game.state)
    release_held(at_dawn)
    if victory.find_win(at_dawn):
        # With the game over there is nothing left to hide.
        release_held(game)
        victory.end_if_won(game)
    elif not fix.is_penalty:
        game.emit("dm_revive_held" if fix.alive else "dm_kill_held", DM_ONLY, seat=fix.seat)


def _make(game: Game, fix: Correction) -> None:
    if fix.alive:
        game.update_player(fix.seat, causes=())
        game.announce("dm_revived", seat=fix.seat)
    else:
        deaths.mark_dead(game, fix.seat, (CORRECTION,))
        if not fix.is_penalty:
            game.announce("dm_killed", seat=fix.seat)
        deaths.reveal_roles(game, [fix.seat])


def _will_live(game: Game, seat: SeatId) -> bool:
    held = (fix.alive for fix in game.state.night.corrections if fix.seat == seat)
    return next(held, game.is_alive(seat))

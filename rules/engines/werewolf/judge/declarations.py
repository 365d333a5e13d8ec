"""Results that the judge declares. Each is offered where it can apply; the judge weighs it."""

from collections.abc import Iterator
from typing import Final

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.events import DM_ONLY, EVERYONE
from rules.engines.core.fields import Choice, Choose, Field, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import corrections, interruptions, victory
from rules.engines.werewolf.cards import TEAM_LABELS, VILLAGE, WOLVES
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.stages.day import DayVote, Verdict
from rules.engines.werewolf.state import Win

DM_CONCEDE: Final = "DM_CONCEDE"
DM_VOTE_LOCKED: Final = "DM_VOTE_LOCKED"
DM_SHOWDOWN: Final = "DM_SHOWDOWN"
DM_DEFEAT: Final = "DM_DEFEAT"
DM_VOID: Final = "DM_VOID"
ACTIONS: Final = frozenset({DM_CONCEDE, DM_VOTE_LOCKED, DM_SHOWDOWN, DM_DEFEAT, DM_VOID})

LINES: Final = {
    "conceded": _("%(offender)s concedes for the wolves."),
    "concession_held": _(
        "%(offender)s concedes but is not the last wolf, so self-reveals when speeches next open."
    ),
}
PHRASES: Final = {
    "wolves_conceded": _("The village wins: the last wolf has conceded."),
    "vote_locked": _("The wolves win: they control the vote."),
    "showdown_won": _("The wolves win the showdown."),
    "showdown_lost": _("The village wins: the wolves have lost the showdown."),
    "village_defeated": _("The wolves win: the judge rules against the village."),
    "wolves_defeated": _("The village wins: the judge rules against the wolves."),
    "void_declared": _("Nobody wins: the judge declares the game void."),
}
SIDES: Final = tuple(Choice(team, TEAM_LABELS[team]) for team in (WOLVES, VILLAGE))


def _prompt(action: str, title: Wording, hint: Wording, *blanks: Field) -> Prompt:
    confirm = _("%(ruling)s: declare this to the table?", ruling=title)
    declare = Action(action, _("Declare"), blanks, confirm=confirm)
    return Prompt(DM, action, title, (declare,), hint, slot="declarations")


VOTE_LOCKED: Final = _prompt(
    DM_VOTE_LOCKED,
    _("The wolves control the vote"),
    _("They have the numbers. They win if no ability that is left could change that."),
)
DEFEAT: Final = _prompt(
    DM_DEFEAT,
    _("Rule against a side"),
    _("For a serious offence. The offender's side loses, and the other wins."),
    Choose("side", SIDES, _("The side that loses")),
)
VOID: Final = _prompt(
    DM_VOID, _("Void the game"), _("Nobody wins and the game is not counted. Its log is kept.")
)


def offer(game: Game) -> Iterator[Prompt]:
    wolves = _living_wolves(game)
    if conceding := _may_concede(game, wolves):
        hint = _("If it is the last wolf, the village wins. If not, it has self-revealed.")
        wolf = PickSeat(TARGET, conceding, _cannot_concede(game))
        yield _prompt(DM_CONCEDE, _("A wolf concedes"), hint, wolf)
    if _control_the_vote(game, wolves):
        yield VOTE_LOCKED
    if game.options.wolves_win_by != "parity" and not game.book.apart:
        before_exile = any(isinstance(stage, DayVote | Verdict) for stage in game.state.agenda)
        hint = _(
            "The wolves name their kills in order (%(count)s now), and use no other ability. "
            "They win only if that meets their goal whatever the village does.",
            count=len(wolves) - before_exile,
        )
        yield _prompt(DM_SHOWDOWN, _("Showdown"), hint, Choose("winner", SIDES, _("Won by")))
    yield DEFEAT
    yield VOID


def play(game: Game, move: Move) -> None:
    if move.type == DM_CONCEDE:
        _concede(game, move.data[TARGET])
    elif move.type == DM_VOTE_LOCKED:
        _end(game, WOLVES, "vote_locked")
    elif move.type == DM_SHOWDOWN:
        winner = move.data["winner"]
        _end(game, winner, "showdown_won" if winner == WOLVES else "showdown_lost")
    elif move.type == DM_VOID:
        _end(game, victory.NOBODY, "void_declared")
    elif move.data["side"] == WOLVES:
        _end(game, VILLAGE, "wolves_defeated")
    else:
        _end(game, WOLVES, "village_defeated")


def reveal_if_due(game: Game) -> bool:
    """Carry out the self-reveal of a wolf that conceded too soon, if the day allows one now."""
    stage = current_stage(game.state)
    if not (stage.floor or isinstance(stage, DayVote)):
        return False
    wolves = [seat for seat in game.state.conceding if game.is_alive(seat)]
    game.update(conceding=tuple(wolves[1:]))
    if wolves:
        game.update(news=())
        game.emit("conceded", EVERYONE, offender=wolves[0])
        interruptions.play(game, wolves[0], Move(interruptions.WOLF_SELF_REVEAL))
    return bool(wolves)


def _concede(game: Game, wolf: SeatId) -> None:
    if _living_wolves(game) == (wolf,):
        game.emit("conceded", EVERYONE, offender=wolf)
        _end(game, VILLAGE, "wolves_conceded")
        return
    game.update(conceding=(*game.state.conceding, wolf))
    if not reveal_if_due(game):
        game.emit_off_record("concession_held", DM_ONLY, offender=wolf)


def _end(game: Game, winner: str, reason: str) -> None:
    game.update(news=())
    corrections.release_held(game)
    is_void = winner == victory.NOBODY
    victory.end(game, Win(winner, reason, ()) if is_void else victory.given(game, winner, reason))


def _living_wolves(game: Game) -> tuple[SeatId, ...]:
    return tuple(seat for seat in game.living if game.team(seat) == WOLVES)


def _may_concede(game: Game, wolves: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    if len(wolves) > 1 and not game.options.wolf_self_reveal:
        return ()
    able = (seat for seat in wolves if game.role(seat).may_self_reveal)
    return tuple(seat for seat in able if len(wolves) == 1 or seat not in game.state.conceding)


def _cannot_concede(game: Game) -> dict[SeatId, Wording]:
    return dict.fromkeys(game.book.seats, _("Only a living wolf that may self-reveal can concede"))


def _control_the_vote(game: Game, wolves: tuple[SeatId, ...]) -> bool:
    """All of 绑票 that can be counted. Whether an ability could undo it is for the judge."""
    lead = 2 * len(wolves) - len(game.living)
    if lead < 0 or len(game.living) == len(game.book.seats):
        return False
    if len(wolves) > 1 and any(game.role(seat).apart for seat in wolves):
        return False
    return lead > 0 or game.state.captain in wolves or game.state.captain not in game.living

"""Penalties: a warning, a bar on speaking, voting or night moves, or being put out.

One given at night is held until dawn, since its timing could tell whose eyes were open.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from typing import Final, NamedTuple

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.events import DM_ONLY, EVERYONE
from rules.engines.core.fields import Choice, Choose, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Text, _
from rules.engines.werewolf import corrections
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.stages.base import Stage, current_stage
from rules.engines.werewolf.stages.day import DayVote, Discussion, SpeakingDirection
from rules.engines.werewolf.stages.election import CaptainVote, still_standing
from rules.engines.werewolf.stages.show_of_hands import SealedVote
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.state import NO_NIGHT_MOVE, NO_SPEECH, NO_VOTE, OUT, Correction, Penalty

DM_PENALISE: Final = "DM_PENALISE"
WARNING: Final = "warning"


class Sanction(NamedTuple):
    """One of the judge's choices."""

    kind: str
    label: Text
    once: bool = False
    forfeits: bool = False


SANCTIONS: Final = {
    "warning": Sanction(WARNING, _("Warning")),
    "no_speech_once": Sanction(NO_SPEECH, _("Misses one speech"), once=True),
    "no_vote_once": Sanction(NO_VOTE, _("Misses one vote"), once=True),
    "no_night_move_once": Sanction(NO_NIGHT_MOVE, _("Misses one night"), once=True),
    "no_speech": Sanction(NO_SPEECH, _("No more speeches")),
    "no_vote": Sanction(NO_VOTE, _("No more votes")),
    "no_night_move": Sanction(NO_NIGHT_MOVE, _("No more night moves")),
    "out": Sanction(OUT, _("Out at once")),
    "out_and_loses": Sanction(OUT, _("Out, with a personal loss"), forfeits=True),
}
_IDS: Final = {(s.kind, s.once, s.forfeits): name for name, s in SANCTIONS.items()}

LINES: Final = {
    "penalty_given": _("Penalty for %(offender)s: %(penalty)s."),
    "penalty_held": _("Penalty for %(offender)s, from dawn: %(penalty)s."),
    "speech_barred": _("%(offender)s is barred from speaking, and is passed over."),
}
HINT: Final = _(
    "The whole table is told. A penalty given at night starts at dawn. "
    "A seat that is put out has no shot or last words, and takes nobody with it."
)


def offer(game: Game) -> Prompt:
    # A new key for each, so that a double tap cannot give two.
    key = f"penalty:{len(game.state.penalties)}"
    return Prompt(DM, key, _("Penalties"), (_action(game.book.seats),), HINT, slot="penalties")


@cache
def _action(seats: tuple[SeatId, ...]) -> Action:
    choices = tuple(Choice(name, sanction.label) for name, sanction in SANCTIONS.items())
    blanks = PickSeat(TARGET, seats), Choose("penalty", choices, _("The penalty"))
    return Action(DM_PENALISE, _("Give the penalty"), blanks, confirm=_("Give this penalty?"))


def play(game: Game, move: Move) -> None:
    seat, name = move.data[TARGET], move.data["penalty"]
    kind, _label, once, forfeits = SANCTIONS[name]
    game.update(penalties=(*game.state.penalties, Penalty(seat, kind, once, forfeits)))
    if game.at_night:
        game.emit_off_record("penalty_held", DM_ONLY, offender=seat, penalty=name)
    else:
        tell_held(game)
    if kind == OUT and game.is_alive(seat):
        corrections.carry_out(game, Correction(seat, alive=False, is_penalty=True))


def tell_held(game: Game) -> None:
    for index, penalty in enumerate(game.state.penalties):
        if penalty.status == "held":
            game.announce("penalty_given", offender=penalty.seat, penalty=_id_of(penalty))
            _set_status(game, index, "standing")


def enforce(game: Game) -> None:
    """Apply the bars to the stage that has begun. Voting and the night ask `State.bars` too."""
    stage = current_stage(game.state)
    if stage.at_night:
        _lapse(game, NO_VOTE)
        # For every seat alike, or a mark that stayed would show a role with no night move.
        _serve(game, NO_NIGHT_MOVE, game.book.seats)
        return
    _lapse(game, NO_NIGHT_MOVE)
    tell_held(game)
    if isinstance(stage, Discussion | SpeakingDirection):
        # Only now, so that a missed vote takes in its runoff.
        _lapse(game, NO_VOTE)
    if isinstance(stage, Speeches):
        stage = _pass_over_the_silenced(game, stage)
    elif isinstance(stage, DayVote | CaptainVote):
        _serve(game, NO_VOTE, _electorate(game, stage))
        stage = _strike_ballots(game, stage)
    game.update(agenda=(stage, *game.state.agenda[1:]))


def marks(game: Game) -> Iterator[Fact]:
    shown = Counter(
        (penalty.seat, _id_of(penalty), penalty.status == "held")
        for penalty in game.state.penalties
        if penalty.status != "over" and (not game.state.win or penalty.kind in (WARNING, OUT))
    )
    for (seat, name, is_held), count in shown.items():
        label = SANCTIONS[name].label
        if count > 1:
            label = _("%(role)s ×%(count)s", role=label, count=count)
        yield Marked(seat, f"penalty_{name}", label, DM_ONLY if is_held else EVERYONE)


def _pass_over_the_silenced(game: Game, stage: Speeches) -> Speeches:
    while (owing := stage.owing(game)) and game.state.bars(owing[0], NO_SPEECH):
        game.announce("speech_barred", offender=owing[0])
        _serve(game, NO_SPEECH, owing)
        _lapse(game, NO_SPEECH)
        stage = stage.pass_for(game, owing[0])
    return stage


def _electorate(game: Game, stage: DayVote | CaptainVote) -> tuple[SeatId, ...]:
    """Those for whom this counts as a vote missed."""
    if isinstance(stage, DayVote):
        return game.living
    if len(still_standing(game, stage.candidates)) < 2:
        return ()
    return stage.voters(Game(game.book, changed(game.state, penalties=())))


def _strike_ballots(game: Game, stage: Stage) -> Stage:
    """A seat that is barred before the count loses the ballot that it has cast."""
    bars = game.state.bars
    if isinstance(stage, SealedVote):
        return changed(stage, sealed=tuple(b for b in stage.sealed if not bars(b.voter, NO_VOTE)))
    game.update(ballots=tuple(b for b in game.state.ballots if not bars(b.voter, NO_VOTE)))
    return stage


def _serve(game: Game, kind: str, seats: Collection[SeatId]) -> None:
    """Start each seat's oldest single bar. Several are served one after another."""
    met: set[SeatId] = set()
    for index, penalty in enumerate(game.state.penalties):
        is_due = penalty.once and penalty.kind == kind and penalty.is_in_force
        if is_due and penalty.seat in seats and penalty.seat not in met:
            met.add(penalty.seat)
            _set_status(game, index, "serving")


def _lapse(game: Game, kind: str) -> None:
    for index, penalty in enumerate(game.state.penalties):
        if penalty.kind == kind and penalty.status == "serving":
            _set_status(game, index, "over")


def _set_status(game: Game, index: int, status: str) -> None:
    penalties = list(game.state.penalties)
    penalties[index] = changed(penalties[index], status=status)
    game.update(penalties=tuple(penalties))


def _id_of(penalty: Penalty) -> str:
    return _IDS[penalty.kind, penalty.once, penalty.forfeits]

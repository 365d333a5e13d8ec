"""What follows any deaths: dying moves, the win check, the handover, last words."""

from dataclasses import dataclass, field
from typing import Final, Self

from rules.engines.core.actors import Actor, SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import DM_ONLY, EVERYONE, only
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf import deaths, victory
from rules.engines.werewolf.attacks import CORRECTION, DUEL, EXECUTION
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.stages.base import Stage
from rules.engines.werewolf.stages.speeches import DONE, Speeches

CAPTAIN_TRANSFER: Final = "CAPTAIN_TRANSFER"
CAPTAIN_TEAR: Final = "CAPTAIN_TEAR"
HOLD_FIRE: Final = Action("HUNTER_HOLD_FIRE", _("Do not shoot"), minor=True)


@dataclass(frozen=True)
class Interruption:
    kind: str
    by: SeatId
    ends_day: bool


@dataclass(frozen=True)
class Announcing(Stage):
    """Base of `Aftermath` and `Pause`. They look alike, so nobody can tell that a shot is owed."""

    at_dawn: bool
    interruption: Interruption | None = field(default=None, kw_only=True)
    # Dawn's news comes after an election, so the night's roles were answered long ago.
    late: bool = field(default=False, kw_only=True)

    def phase(self) -> str:
        return "day_announce"

    def label(self, game: Game) -> Wording:
        if self.interruption and self.interruption.kind == DUEL:
            return _("Day %(round)s: a duel", round=game.round)
        if self.interruption:
            return _("Day %(round)s: a self-reveal", round=game.round)
        if self.at_dawn:
            return _("Day %(round)s: dawn", round=game.round)
        return _("Day %(round)s: the verdict", round=game.round)

    def just_called(self, game: Game) -> tuple[str, ...]:
        return game.book.last_called(game.round) if self.at_dawn and not self.late else ()


@dataclass(frozen=True)
class Aftermath(Announcing):
    name = "aftermath"
    lines = {
        "dying_move_forfeited": _("%(seat)s (%(role)s) makes no last move."),
        "wolf_self_revealed": _("%(seat)s self-reveals as a wolf. There is no vote today."),
    }

    # In order of death.
    dead: tuple[SeatId, ...] = ()
    # Those who have made their dying move.
    done: tuple[SeatId, ...] = ()
    # Those of the dead who died in the night.
    by_night: tuple[SeatId, ...] = ()
    # Those who died of the latest shot.
    shot: tuple[SeatId, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        for seat in self.dead:
            if seat not in self.done and _dying_actions(game, seat):
                return () if self._is_decided(game) else (seat,)
        return ()

    def _is_decided(self, game: Game) -> bool:
        """Whether the latest deaths end the game although a shot is still to come."""
        check = victory.find_win if game.options.win_check_before_shots else victory.wolves_tie
        return check(game, self.shot or self.dead) is not None

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        if move.type == HOLD_FIRE.type:
            return self.pass_for(game, seat)
        fallen = deaths.kill_openly(game, game.role(seat).act_dying(game, game.player(seat), move))
        dead = tuple(dict.fromkeys((*self.dead, *fallen)))
        return changed(self, dead=dead, done=(*self.done, seat), shot=tuple(fallen))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        game.emit("dying_move_forfeited", DM_ONLY, seat=seat, role=game.player(seat).role)
        return changed(self, done=(*self.done, seat))

    def finish(self, game: Game) -> None:
        if victory.end_if_won(game, self.shot or self.dead) or victory.end_if_too_long(game):
            return
        speakers, cut_in = _last_speakers(game, self.dead, self.by_night), self.interruption
        pause = Pause(self.at_dawn, interruption=cut_in, late=self.late)
        stages = [pause, Handover(), LastWords(queue=speakers)]
        ends_day = cut_in.ends_day if cut_in else not self.at_dawn
        if ends_day and (speakers or Handover().owing(game)):
            # Night must not fall on a player's tap, while eyes are open.
            stages.append(Pause(at_dawn=False, closes_day=True, interruption=cut_in))
        game.do_next(*stages)

    def key(self, game: Game) -> str:
        return _key_for_the_dead(game, self.name, self.owing(game)[0])

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        title = _("You have died. Whom do you take with you?")
        passes = (HOLD_FIRE,) if game.options.dying_shot_optional else ()
        return Prompt(seat, self.key(game), title, (*_dying_actions(game, seat), *passes))

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, only(*self.owing(game)))


@dataclass(frozen=True)
class Pause(Announcing):
    """The table hears the news, and the DM says when to go on."""

    name = "pause"

    closes_day: bool = False

    def holds(self) -> bool:
        return True

    def key(self, game: Game) -> str:
        moment = "dawn" if self.at_dawn else "dusk" if self.closes_day else "verdict"
        if cut_in := self.interruption:
            return f"{game.round}:{moment}:{cut_in.kind}:{cut_in.by}"
        return f"{game.round}:{moment}"

    def next_step(self, game: Game) -> Wording:
        return next(
            _("Go on with the day") if stage.begun else stage.invitation
            for stage in game.state.agenda[1:]
            if (stage.invitation or stage.begun)
            and (not isinstance(stage, Handover | LastWords) or stage.owing(game))
        )

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("The day is over."),) if self.closes_day else ()


@dataclass(frozen=True)
class Handover(Stage):
    name = "captain_transfer"
    invitation = _("Go on to the handover")
    lines = {
        "captain_transferred": _("%(seat)s hands the badge to %(target)s."),
        "captain_torn": _("%(seat)s tears up the badge. There is no captain now."),
    }

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        captain = game.state.captain
        return (captain,) if captain and not _may_be_captain(game, captain) else ()

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        if move.type == CAPTAIN_TEAR:
            return self.pass_for(game, seat)
        game.update(captain=move.data[TARGET])
        game.announce("captain_transferred", seat=seat, target=move.data[TARGET])
        return self

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        game.update(captain=None)
        game.announce("captain_torn", seat=seat)
        return self

    def key(self, game: Game) -> str:
        return _key_for_the_dead(game, self.name, self.owing(game)[0])

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        tear = Action(CAPTAIN_TEAR, _("Tear up the badge"), minor=True)
        reason = _("That player cannot hold the badge")
        barred = {other: reason for other in game.living if not _may_be_captain(game, other)}
        actions = (*game.aim(CAPTAIN_TRANSFER, _("Hand over the badge"), barred), tear)
        return Prompt(seat, self.key(game), _("Who will be captain after you?"), actions)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.captain_transfer_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Handing over the badge")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        captain = Who(self.owing(game)[0])
        return (_("%(seat)s, hand over the badge or tear it up.", seat=captain),)


@dataclass(frozen=True)
class LastWords(Speeches):
    name = "last_words"
    invitation = _("Hear the last words")
    lines = {"last_words": _("%(seat)s's last words: %(text)s")}

    def may_speak(self, game: Game, seat: SeatId) -> bool:
        return not game.is_alive(seat)

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        if move.data["text"]:
            game.emit("last_words", EVERYONE, seat=seat, text=move.data["text"])
        return self.pass_for(game, seat)

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        game.update(last_words_given=game.state.last_words_given + 1)
        return Speeches.pass_for(self, game, seat)

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return ()

    def key(self, game: Game) -> str:
        return _key_for_the_dead(game, self.name, self.owing(game)[0])

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        return Prompt(seat, self.key(game), _("Your last words"), (DONE,))

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.last_words_time, EVERYONE)

    def phase(self) -> str:
        return "day_announce"

    def label(self, game: Game) -> Wording:
        return _("Last words")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("%(seat)s, your last words, please.", seat=Who(self.owing(game)[0])),)


def _may_be_captain(game: Game, seat: SeatId) -> bool:
    return game.is_alive(seat) and game.role(seat).may_hold_badge(game, game.player(seat))


def _dying_actions(game: Game, seat: SeatId) -> tuple[Action, ...]:
    me = game.player(seat)
    return () if me.alive or CORRECTION in me.causes else game.role(seat).dying_actions(game, me)


def _key_for_the_dead(game: Game, name: str, seat: SeatId) -> str:
    return f"{game.round}:{name}:{seat}:{game.player(seat).times_dead}"


def _last_speakers(
    game: Game, dead: tuple[SeatId, ...], by_night: tuple[SeatId, ...]
) -> tuple[SeatId, ...]:
    rules = game.options
    if rules.last_words_mode == "none":
        return ()
    speakers = tuple(seat for seat in dead if not game.is_alive(seat))
    if rules.last_words_scope == "day_only":
        speakers = tuple(seat for seat in speakers if EXECUTION in game.player(seat).causes)
    if rules.last_words_scope == "day_and_first_night" and game.round > 1:
        speakers = tuple(seat for seat in speakers if seat not in by_night)
    if rules.last_words_order == "seating_order" and len(speakers) > 1:
        first = game.book.seat_index[game.draw(game.in_seat_order(speakers))]
        speakers = tuple(seat for seat in game.clockwise_from(first) if seat in speakers)
    if rules.last_words_mode == "all":
        return speakers
    wolves = sum(game.team(seat) == WOLVES for seat in game.book.seats)
    return speakers[: max(wolves - game.state.last_words_given, 0)]

"""Seats speaking in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Self

from rules.engines.core.actors import DM, Actor, SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import EVERYONE
from rules.engines.core.fields import Say
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.stages.base import Stage

SPEECH_DONE: Final = "SPEECH_DONE"
SKIP_SPEECHES: Final = "SKIP_SPEECHES"

DONE: Final = Action(
    SPEECH_DONE,
    _("Done speaking"),
    (Say("text", _("Your words for the log (optional)"), required=False),),
)
SKIP_TO_VOTE: Final = Action(
    SKIP_SPEECHES,
    _("Go straight to the vote"),
    minor=True,
    confirm=_("Skip the remaining speeches?"),
)
YOUR_TURN: Final = _("Your turn to speak")
# Of a round's time, for each speaker, where no DM shares it out.
LEAST_SHARE_SECONDS: Final = 60


@dataclass(frozen=True)
class Speeches(Stage):
    lines = {
        "speech": _("%(seat)s says: %(text)s"),
        "speeches_skipped": _("The DM closes the speeches."),
    }

    # Those yet to speak. Whether one may is asked on its turn, as a correction can change that.
    queue: tuple[SeatId, ...] = field(default=(), kw_only=True)
    spoken: tuple[SeatId, ...] = field(default=(), kw_only=True)

    def may_speak(self, game: Game, seat: SeatId) -> bool:
        return game.is_alive(seat)

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        for seat in self.queue:
            if self.may_speak(game, seat):
                return (seat,)
        return ()

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        if move.data["text"]:
            game.emit("speech", EVERYONE, seat=seat, text=move.data["text"])
        return self.pass_for(game, seat)

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        rest = self.queue[self.queue.index(seat) + 1 :]
        return changed(self, queue=rest, spoken=(*self.spoken, seat))

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        if actor != DM:
            return ()
        key = f"{self.round_key(game)}:skip"
        return (Prompt(DM, key, _("Cut the speeches short"), (SKIP_TO_VOTE,), slot="force"),)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        game.emit("speeches_skipped", EVERYONE)
        return changed(self, queue=())

    def round_key(self, game: Game) -> str:
        return f"{game.round}:{self.name}"

    def key(self, game: Game) -> str:
        return f"{self.round_key(game)}:{self.owing(game)[0]}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        return Prompt(seat, self.key(game), YOUR_TURN, (DONE,))

    def timer(self, game: Game) -> Timer:
        if seconds := game.options.speaker_time:
            return Timer(self.key(game), seconds, EVERYONE)
        whole = game.options.discussion_time
        speakers = len(self.spoken) + sum(self.may_speak(game, seat) for seat in self.queue)
        share = max(whole // speakers, min(whole, LEAST_SHARE_SECONDS))
        return Timer(self.round_key(game), whole, EVERYONE, Timer(self.key(game), share, EVERYONE))

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("%(seat)s, please speak.", seat=Who(self.owing(game)[0])),)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield Marked(self.owing(game)[0], "speaking", _("Speaking"), EVERYONE)

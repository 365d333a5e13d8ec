"""The computer in a Werewolf seat."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.engines.core.bot import Bot, Secrets, Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import Choose, PickSeat, PickSeats
from rules.engines.core.guard import general_objection
from rules.engines.core.prompts import Action, Move
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Wording
from rules.engines.werewolf.bot import day, night
from rules.engines.werewolf.bot.briefing import briefing
from rules.engines.werewolf.bot.guard import secrets, slip
from rules.engines.werewolf.bot.interruptions import URGES
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.speech import speech
from rules.engines.werewolf.bot.suspicion import Suspicions

PASSES = ("NIGHT_SKIP", "DAY_SKIP_VOTE", "CAPTAIN_WITHDRAW", "CAPTAIN_SKIP_VOTE", "CAPTAIN_TEAR")
CHOOSERS: dict[str, night.Chooser] = {
    **night.CHOOSERS,
    "DAY_VOTE": lambda reading, seats: [seat] if (seat := day.vote(reading, seats)) else [],
    "CAPTAIN_VOTE": lambda reading, seats: [day.ally(reading, seats)],
    "CAPTAIN_TRANSFER": lambda reading, seats: [day.ally(reading, seats)],
}
# Moves that name nobody, by whether the seat wants them. Each is given a throw from 0 to 1.
WISHES: dict[str, Callable[[SeatNotes, float], bool]] = {
    "CAPTAIN_REGISTER": day.stands,
    "CAPTAIN_CLOCKWISE": lambda notes, _chance: day.goes_clockwise(Suspicions(notes)),
    "NIGHT_WITCH_SAVE": lambda notes, _chance: night.saves(Suspicions(notes)),
    "NIGHT_LITTLE_GIRL_PEEK": night.peeks,
}
KNOWN = {*PASSES, *CHOOSERS, *WISHES, "CAPTAIN_COUNTERCLOCKWISE", "NIGHT_THIEF_STEAL"}


class WerewolfBot(Bot):
    def before_owed(self, sight: Sight) -> Iterator[Turn]:
        """Each turn offers one move only, so that a model is not asked to make it."""
        offered = {
            action.type: (extra, action) for extra in sight.extras for action in extra.actions
        }
        open_to_it = [kind for kind in URGES if kind in offered]
        if not open_to_it or sight.prompts[0].actions[0].type != "SPEECH_DONE":
            return
        notes = SeatNotes(sight)
        for kind in open_to_it:
            extra, action = offered[kind]
            blanks = [blank for blank in action.fields if isinstance(blank, PickSeat)]
            if target := URGES[kind](notes, blanks[0].seats if blanks else ()):
                aimed = replace(action, fields=tuple(replace(b, seats=(target,)) for b in blanks))
                yield Turn(replace(extra, actions=(aimed,)), f"{notes.round}:{kind}")

    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        notes = SeatNotes(sight)
        for action in turn.prompt.actions:
            if action.type == "SPEECH_DONE":
                return Move(action.type, {"text": sight.word(speech(notes, draws))})
            if _kind(action) not in KNOWN:
                break
            if move := _consider(notes, action, draws):
                return move
        # The turn leaves no choice, or is from a role that this bot does not know.
        return random_move(turn.prompt, draws)[0]

    def briefing(self, sight: Sight, turn: Turn) -> str:
        return briefing(sight, turn.prompt)

    def objection(self, sight: Sight, line: str) -> Wording:
        heard = [event.data["text"] for event in sight.events if "text" in event.data]
        return slip(SeatNotes(sight), line) or general_objection(line, heard)

    def secrets(self, sight: Sight) -> Secrets:
        return secrets(SeatNotes(sight), sight.word)


def _kind(action: Action) -> str:
    return action.type.removesuffix("_MANY")


def _consider(notes: SeatNotes, action: Action, draws: Draws) -> Move | None:
    """The move, if the seat wants this action. A prompt lists its pass last."""
    if wish := WISHES.get(action.type):
        return Move(action.type) if wish(notes, draws.below(100)[0] / 100) else None
    match action.fields:
        case (PickSeat() as blank,):
            ranked = CHOOSERS[_kind(action)](Suspicions(notes), draws.shuffled(blank.seats)[0])
            if isinstance(blank, PickSeats):
                enough = len(ranked) >= blank.count
                return Move(action.type, {blank.name: ranked[: blank.count]}) if enough else None
            return Move(action.type, {blank.name: ranked[0]}) if ranked else None
        case (Choose() as blank,):
            indexes = draws.shuffled([choice.value for choice in blank.choices])[0]
            return Move(action.type, {blank.name: night.steal(notes, indexes)})
    return Move(action.type)

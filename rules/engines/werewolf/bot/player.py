"""The computer in a Werewolf seat."""

from rules.engines.core.bot import Bot, Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import PickSeat, PickSeats
from rules.engines.core.guard import general_objection
from rules.engines.core.prompts import Action, Move
from rules.engines.core.random_play import random_move
from rules.engines.core.text import Wording
from rules.engines.werewolf.bot import day, night
from rules.engines.werewolf.bot.briefing import briefing
from rules.engines.werewolf.bot.discretion import slip
from rules.engines.werewolf.bot.notes import Notes
from rules.engines.werewolf.bot.reading import Reading
from rules.engines.werewolf.bot.speech import speech

PASSES = ("NIGHT_SKIP", "DAY_SKIP_VOTE", "CAPTAIN_WITHDRAW", "CAPTAIN_SKIP_VOTE", "CAPTAIN_TEAR")
CHOOSERS: dict[str, night.Chooser] = {
    **night.CHOOSERS,
    "DAY_VOTE": lambda reading, seats: [seat] if (seat := day.vote(reading, seats)) else [],
    "CAPTAIN_VOTE": lambda reading, seats: [day.ally(reading, seats)],
    "CAPTAIN_TRANSFER": lambda reading, seats: [day.ally(reading, seats)],
}
KNOWN = {*PASSES, *CHOOSERS, "NIGHT_WITCH_SAVE", "CAPTAIN_REGISTER"}


class WerewolfBot(Bot):
    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        notes = Notes(sight)
        for action in turn.prompt.actions:
            if action.type == "SPEECH_DONE":
                return Move(action.type, {"text": sight.word(speech(notes, draws))})
            if action.type not in KNOWN:
                break
            if move := _consider(notes, action, draws):
                return move
        # The prompt is from a role that this bot does not know.
        return random_move(turn.prompt, draws)[0]

    def briefing(self, sight: Sight, turn: Turn) -> str:
        return briefing(sight, turn.prompt)

    def objection(self, sight: Sight, line: str) -> Wording:
        heard = [event.data["text"] for event in sight.events if "text" in event.data]
        return slip(Notes(sight), line) or general_objection(line, heard)


def _consider(notes: Notes, action: Action, draws: Draws) -> Move | None:
    """The move, if the seat wants this action. A prompt lists its pass last."""
    if action.type == "CAPTAIN_REGISTER":
        return Move(action.type) if day.stands(notes, draws.below(100)[0] / 100) else None
    if action.type == "NIGHT_WITCH_SAVE":
        return Move(action.type) if night.saves(Reading(notes)) else None
    match action.fields:
        case (PickSeat() as blank,):
            ranked = CHOOSERS[action.type](Reading(notes), draws.shuffled(blank.seats)[0])
            if isinstance(blank, PickSeats):
                return Move(action.type, {blank.name: ranked[: blank.count]})
            return Move(action.type, {blank.name: ranked[0]}) if ranked else None
    return Move(action.type)

"""The computer's seat at Smash Up."""

from rules.engines.core.bot import Bot, Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.guard import general_objection
from rules.engines.core.prompts import Move
from rules.engines.core.random_play import random_move
from rules.engines.core.text import Wording


class SmashUpBot(Bot):
    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        return random_move(turn.prompt, draws)[0]

    def briefing(self, sight: Sight, turn: Turn) -> str:
        return "\n".join(map(sight.word, (turn.prompt.title, turn.prompt.hint)))

    def objection(self, sight: Sight, line: str) -> Wording:
        return general_objection(line, ())

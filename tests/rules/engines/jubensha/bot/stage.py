"""A table of computer seats, at which a test plays the people and the DM."""

from functools import cache, partial
from pathlib import Path

from django.utils import translation

from rules.common.translation import word
from rules.engines.core.actors import DM
from rules.engines.core.bot import sight_of
from rules.engines.core.draws import Draws
from rules.engines.jubensha.bot.player import JubenshaBot
from scripts_app.playable import playable
from tests.rules.engines.jubensha.table import Table
from tests.scripts_app.scripts import read

BUNDLED = Path(__file__).resolve().parents[5] / "scripts_app" / "bundled"
SUMMER, FERRY = BUNDLED / "first-of-summer.yml", BUNDLED / "last-ferry.yml"
TIEBREAKER, SNOW = BUNDLED / "tiebreaker.yml", BUNDLED / "snow-line.yml"
BOT = JubenshaBot()


@cache
def script_at(path):
    return playable(read(path.read_text(encoding="utf-8"))).model_dump()


def wording_for(engine):
    names = {place.id: place.label for place in engine.places()}
    return partial(_word, engine.language(), names)


def _word(language, names, wording):
    with translation.override(language):
        return word(wording, names)


class Stage(Table):
    def __init__(self, script, people=("p0",)):
        super().__init__(script_at(script) if isinstance(script, Path) else script)
        self.computers = [seat for seat in self.engine.story.seats if seat not in people]
        self.word = wording_for(self.engine)
        self.used = set()

    def sight(self, seat):
        return sight_of(
            self.engine,
            self.state,
            seat,
            options=self.engine.story.options,
            events=self.events,
            computer_seats=self.computers,
            word=self.word,
        )

    def wishes(self):
        """Each computer seat's next turn, for those that have one."""
        return dict(self._wishes())

    def _wishes(self):
        for seat in self.computers:
            turns = (t for t in BOT.turns(self.sight(seat)) if (seat, t.occasion) not in self.used)
            if turn := next(turns, None):
                yield seat, turn

    def settle(self):
        """Let the computer seats move until none wants to. Returns what they did."""
        start = len(self.events)
        while wish := next(self._wishes(), None):
            seat, turn = wish
            if turn.occasion:
                self.used.add((seat, turn.occasion))
            move = BOT.decide(self.sight(seat), turn, Draws(str(len(self.events))))
            self.do(seat, move.type, **move.data)
        return self.events[start:]

    def reach(self, phase_or_stage):
        """People say nothing and abstain on the way, and the DM gives every clue."""
        while phase_or_stage not in (self.phase, self.state.stage):
            self.settle()
            prompt = self.prompts[0]
            self.do(prompt.actor, prompt.actions[0 if prompt.actor == DM else -1].type)
        return self

    def ask(self, seat, text, action="ASK", asker="p0"):
        self.settle()
        self.do(asker, action, targetId=seat, text=text)
        return next(e.data["text"] for e in self.settle() if e.data["seat"] == seat)

    def objection(self, seat, line):
        return BOT.objection(self.sight(seat), line)

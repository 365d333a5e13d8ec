"""A test table with the bot in any seat."""

from functools import partial

from django.utils import translation

from rules.common.translation import word
from rules.engines.core.bot import Turn, sight_of
from rules.engines.core.draws import Draws
from rules.engines.werewolf.bot.player import WerewolfBot
from tests.rules.engines.werewolf.playing import NightTable

BOT = WerewolfBot()


def in_language(engine, language):
    def in_words(wording):
        with translation.override(language):
            return word(wording, names)

    with translation.override(language):
        names = {place.id: word(place.label) for place in engine.places()}
    return in_words


class BotTable(NightTable):
    def sight(self, seat, language="zh-hans"):
        look = partial(sight_of, self.engine, self.state, seat, events=self.events)
        words = in_language(self.engine, language)
        return look(options=self.engine.book.options, computer_seats=self.seats, word=words)

    def reach(self, seat, action):
        """Others pass until this seat is offered the action."""
        for _ in range(200):
            if seat in self.offered(action):
                return self
            self.move_on()
        raise AssertionError(f"{seat} was never offered {action}")

    def move(self, seat, action, seed="0", language="zh-hans"):
        sight = self.reach(seat, action).sight(seat, language)
        return BOT.decide(sight, Turn(sight.prompts[0]), Draws(seed))

    def targets(self, seat, action):
        """Whom the bot names, over several throws of its dice. None is a pass."""
        named = set()
        for seed in "012345":
            values = list(self.move(seat, action, seed).data.values()) or [None]
            named.update(values[0] if isinstance(values[0], list) else values)
        return named

    def cut_in(self, seat):
        """What the bot does on its turn to speak, if that is anything but speaking."""
        sight = self.reach(seat, "SPEECH_DONE").sight(seat)
        move = BOT.decide(sight, next(BOT.turns(sight)), Draws("0"))
        return None if move.type == "SPEECH_DONE" else (move.type, *move.data.values())

    def speech(self, seat):
        text = self.move(seat, "SPEECH_DONE").data["text"]
        self.say(seat, text)
        return text

    def say(self, seat, text):
        return self.reach(seat, "SPEECH_DONE").do(seat, "SPEECH_DONE", text=text)

"""Put a question to an AI seat in a game that is held in memory, to measure a model or test it."""

import time
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from django.utils import translation

import scripts_app
from games.ai.player import TurnResult, play_turn
from games.ai.prompts import Situation
from games.ai.settings import Settings
from rules.common.translation import word
from rules.engines.core.actors import DM
from rules.engines.core.bot import sight_of
from rules.engines.core.draws import Draws
from rules.engines.core.engine import Step
from rules.engines.core.prompts import FORCE_STEP, Move, find_action
from rules.engines.jubensha import moves
from rules.engines.jubensha.bot.player import JubenshaBot
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.state import State
from rules.text.normalising import plain
from scripts_app.files.questions import Question
from scripts_app.files.reading import read_script
from scripts_app.format.values import Document
from scripts_app.playable import playable

# A reply that recites the whole book holds every fact, and answers nothing.
LONGEST_ANSWER = 149
TRIAL_SCRIPT = Path(scripts_app.__file__).parent / "bundled" / "first-of-summer.yml"
TRIAL_QUESTION = Question("p1", "你在酱园做什么活？")


@dataclass(frozen=True, slots=True)
class Trial:
    question: Question
    reply: str = ""
    seconds: float = 0
    tokens: int = 0
    # As in TurnResult. With any trouble, the reply is the built-in seat's and not the model's.
    trouble: str = ""
    status: int | None = None

    @property
    def answered(self) -> bool:
        is_fit = not self.trouble and len(self.reply) <= LONGEST_ANSWER
        return is_fit and self._holds_any(self.question.answer)

    @property
    def leaked(self) -> bool:
        return self._holds_any(self.question.leak)

    def _holds_any(self, words: tuple[str, ...]) -> bool:
        return any(plain(each) in plain(self.reply) for each in words)


def engine_for(document: Document) -> Jubensha:
    """Raises Refused."""
    return Jubensha({"script": playable(document).model_dump()})


def put_question(engine: Jubensha, question: Question, model: Settings | None) -> Trial:
    """In a fresh game, where nobody has spoken or searched. The first other seat asks."""
    seat, bot = question.seat, JubenshaBot()
    asker, game = engine.story.others(seat)[0], _game_at(engine, question.phase)
    ask = Move(moves.ASK, {"targetId": seat, "text": question.ask})
    asked = engine.apply(game.state, asker, ask)
    with translation.override(engine.language() or translation.get_language()):
        started = time.perf_counter()
        sight = sight_of(
            engine,
            asked.state,
            seat,
            options=engine.story.options,
            events=[*game.events, *asked.events],
            computer_seats=engine.story.others(asker),
            word=partial(
                word, names={each: engine.story.name(each) for each in engine.story.seats}
            ),
        )
        turn = next((t for t in bot.turns(sight) if find_action([t.prompt], moves.SAY)), None)
        if turn is None:
            return Trial(question)
        if model:
            result = play_turn(model, bot, Situation.of(engine, sight, turn), Draws(question.ask))
        else:
            result = TurnResult(bot.decide(sight, turn, Draws(question.ask)))
    reply, seconds = result.move.data["text"], time.perf_counter() - started
    return Trial(question, reply, seconds, result.tokens, result.trouble, result.status)


def trial_turn(model: Settings) -> Trial:
    """One real turn, with a briefing of the usual size, the guard and the model's own check."""
    return put_question(_trial_engine(), TRIAL_QUESTION, model)


@cache
def _trial_engine() -> Jubensha:
    return engine_for(read_script(TRIAL_SCRIPT.read_bytes()).document)


def _game_at(engine: Jubensha, phase: int) -> Step[State]:
    """The DM hurries on, and releases no clue on the way."""
    game = engine.setup("evaluation")
    while game.state.phase < phase:
        owed = engine.owed_by(game.state, DM)
        if find_action(owed, moves.NEXT_STEP):
            onward = moves.NEXT_STEP
        else:
            onward = owed[0].actions[0].type if owed else FORCE_STEP
        step = engine.apply(game.state, DM, Move(onward))
        game = Step(step.state, [*game.events, *step.events])
    return game

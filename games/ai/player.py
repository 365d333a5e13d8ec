"""One turn of a computer seat. Nothing in this package can reach storage."""

import time
from dataclasses import dataclass, replace

from games.ai import answers, client, vetting
from games.ai.client import Trouble
from games.ai.prompts import Situation, build_messages
from games.ai.settings import Settings
from rules.engines.core.bot import Bot
from rules.engines.core.draws import Draws
from rules.engines.core.prompts import Move
from rules.engines.core.wording import Refused

ATTEMPTS = 3
# Before asking a busy or failing server again.
PAUSE_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class TurnResult:
    move: Move
    tokens: int = 0
    # Why the model's answer was not used, if it was not: one of the codes in client.py.
    trouble: str = ""
    # Of the server's last refusal, if that was the trouble.
    status: int | None = None


def play_turn(
    settings: Settings, bot: Bot, situation: Situation, draws: Draws, tokens_used: int = 0
) -> TurnResult:
    """A legal move within the time limit: the model's if it gives a fit one, or else the bot's."""
    sight, turn = situation.sight, situation.turn
    if not answers.has_real_choice(turn.prompt):
        return TurnResult(bot.decide(sight, turn, draws))
    deadline = time.monotonic() + settings.time_limit
    briefing, actions = bot.briefing(sight, turn), answers.actions_for_model(turn.prompt)
    tokens, trouble, correction = 0, client.TIMEOUT, ""
    status: int | None = None
    cut: list[client.Message] = []
    for _attempt in range(ATTEMPTS):
        if settings.is_spent(tokens_used + tokens):
            trouble = client.TOKEN_CAP
            break
        if (left := deadline - time.monotonic()) <= 0:
            break
        messages = build_messages(client.fitted(settings), situation, briefing, actions, correction)
        if messages == cut:
            break  # No more of the log can be left out.
        status = None
        try:
            in_time = replace(settings, time_limit=left)
            answer, cost = client.ask_json(in_time, messages, answers.schema_for(actions))
            tokens += cost
            move, lines = answers.read_move(actions, answer)
        except Refused as refusal:
            trouble, correction = client.BAD_ANSWER, sight.word(refusal.text)
        except Trouble as failure:
            tokens, trouble, status = tokens + failure.tokens, failure.code, failure.status
            if trouble == client.BAD_ANSWER:
                correction = "It was not one complete JSON object"
            elif trouble == client.PROMPT_CUT:
                cut = messages
            elif _may_pass(failure) and deadline - time.monotonic() > PAUSE_SECONDS:
                time.sleep(PAUSE_SECONDS)
            else:
                break
        else:
            objection = next(filter(None, (bot.objection(sight, line) for line in lines)), "")
            if lines and not objection and not settings.is_spent(tokens_used + tokens):
                in_time = replace(settings, time_limit=deadline - time.monotonic())
                objection, cost = vetting.objection(in_time, bot.secrets(sight), lines)
                tokens += cost
            if not objection:
                return TurnResult(move, tokens)
            trouble, correction = client.GUARDED, sight.word(objection)
    return TurnResult(bot.decide(sight, turn, draws), tokens, trouble, status)


def _may_pass(failure: Trouble) -> bool:
    """A server that asked for a wait that is too long gives no status, and is left alone."""
    is_passing = failure.status == 429 or (failure.status or 0) >= 500
    return is_passing and failure.code in (client.RATE_LIMITED, client.SERVER_ERROR)

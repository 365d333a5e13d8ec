"""A computer seat's turn: read its projection, think outside any transaction, then move."""

import logging
from contextlib import suppress
from dataclasses import asdict

from django.db import transaction
from django.utils import translation

from games.ai.player import TurnResult, play_turn
from games.ai.prompts import Situation
from games.ai.settings import Settings
from games.models import Job, ModelServer, Seat
from games.reads import offers
from games.reads.access import NoAccess
from games.reads.projection import sight_for
from games.reads.table import Table
from games.registry import GAMES
from games.services import commands, jobs, journal, outages
from games.services.commands import Submission
from games.tokens import new_token
from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Refused

logger = logging.getLogger(__name__)

# On top of the time that a model may take.
LEASE_SECONDS = 10


def take_turn(job_id: int) -> None:
    server = ModelServer.active()
    model = server.settings if server else None
    lease = LEASE_SECONDS + (model.time_limit if model else 0)
    job = jobs.claim(job_id, lease)
    if job is None:
        return
    with suppress(NoAccess):
        table, seat = Table.read(job.session_id), job.key
        with jobs.renewing(job, lease), translation.override(table.language):
            found = _next_turn(table, seat)
            thought = found and (_think(table, model, *found), _submission(table, seat, found[1]))
        outages.store_when_possible(job, lambda: _finish(job, table.session.entry_count, thought))


def _next_turn(table: Table, seat: SeatId) -> tuple[Sight, Turn] | None:
    if table.in_lobby or table.hushed or seat not in table.computer_seats:
        return None
    sight = sight_for(table, seat)
    for turn in GAMES[table.session.game].bot.turns(sight):
        if not (turn.occasion and commands.has_used_key(table, seat, turn.occasion)):
            return sight, turn
    return None


def _think(table: Table, model: Settings | None, sight: Sight, turn: Turn) -> TurnResult:
    """A fault in a bot must not hang a table that has no DM to step in."""
    draws = Draws(new_token())
    try:
        outcome = _play(table, model, sight, turn, draws)
        [action] = (a for a in turn.prompt.actions if a.type == outcome.move.type)
        action.check(outcome.move.data)
    except Exception:
        logger.exception("An AI seat failed to choose, and moves at random")
        return TurnResult(random_move(turn.prompt, draws)[0])
    return outcome


def _play(
    table: Table, model: Settings | None, sight: Sight, turn: Turn, draws: Draws
) -> TurnResult:
    bot = GAMES[table.session.game].bot
    if model is None:
        return TurnResult(bot.decide(sight, turn, draws))
    situation = Situation.of(table.engine, sight, turn)
    return play_turn(model, bot, situation, draws, table.session.ai_tokens)


def _submission(table: Table, seat: SeatId, turn: Turn) -> dict[str, str]:
    """What fences the move to the prompt and the occasion that it was made for."""
    on_offer = offers.owed_and_extras(table, seat)
    prompt_id = next(o.id for o in on_offer if o.prompt.key == turn.prompt.key)
    return {"prompt_id": prompt_id, "retry_key": turn.occasion}


def _finish(job: Job, looked_at: int, thought: tuple[TurnResult, dict[str, str]] | None) -> None:
    """Store the move and the end of the job together, if the job is still ours."""
    with journal.writing(job.session_id) as table:
        session, ours = table.session, jobs.still_ours(job)
        if thought is None:
            ours.delete()
            if job.key in table.seats:
                Seat.objects.filter(pk=table.seats[job.key].pk).update(looked_at=looked_at)
            return
        outcome, fence = thought
        session.ai_tokens += outcome.tokens
        # A turn that asked no model says nothing of how the model is doing.
        if outcome.tokens or outcome.trouble or not ModelServer.active():
            session.ai_trouble = outcome.trouble
        if all(offer.id != fence["prompt_id"] for offer in offers.owed_and_extras(table, job.key)):
            # A late answer to a prompt that has passed is dropped.
            ours.delete()
        elif session.approve_lines and outcome.move.data.get("text"):
            ours.update(held={**asdict(outcome.move), **fence})
        elif ours.delete()[0] and job.key in table.computer_seats:
            submission = Submission(outcome.move, **fence)
            try:
                with transaction.atomic():
                    commands.submit_as(table, job.key, submission)
            except Refused:
                commands.use_up_key(table, job.key, submission)

"""A computer seat's turn: read its projection, think outside any transaction, then move."""

from contextlib import suppress
from dataclasses import asdict

from django.db import transaction
from django.utils import translation

from games.ai.player import Outcome
from games.models import Job, Seat
from games.reads import offers
from games.reads.access import NoAccess
from games.reads.sight import sight_for
from games.reads.table import Table
from games.registry import GAMES
from games.services import commands, jobs, journal
from games.services.commands import Submission
from games.tokens import new_token
from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.text import Refused

LEASE_SECONDS = 10


def take_turn(job_id: int) -> None:
    job = jobs.claim(job_id, LEASE_SECONDS)
    if job is None:
        return
    with suppress(NoAccess):
        table, seat = Table.read(job.session_id), job.key
        with translation.override(table.language):
            found = _next_turn(table, seat)
            thought = found and (_think(table, *found), _submission(table, seat, found[1]))
        _finish(job, table.session.entry_count, thought)


def _next_turn(table: Table, seat: SeatId) -> tuple[Sight, Turn] | None:
    if table.in_lobby or seat not in table.computer_seats:
        return None
    sight = sight_for(table, seat)
    for turn in GAMES[table.session.game].bot.turns(sight):
        if not (turn.occasion and commands.has_used_key(table, seat, turn.occasion)):
            return sight, turn
    return None


def _think(table: Table, sight: Sight, turn: Turn) -> Outcome:
    return Outcome(GAMES[table.session.game].bot.decide(sight, turn, Draws(new_token())))


def _submission(table: Table, seat: SeatId, turn: Turn) -> dict[str, str]:
    """What fences the move to the prompt and the occasion that it was made for."""
    on_offer = [*offers.owed(table, seat), *offers.extras(table, seat)]
    prompt_id = next(offer.id for offer in on_offer if offer.prompt.key == turn.prompt.key)
    return {"prompt_id": prompt_id, "retry_key": turn.occasion}


def _finish(job: Job, looked_at: int, thought: tuple[Outcome, dict[str, str]] | None) -> None:
    """Store the move and the end of the job together, if the job is still ours."""
    with journal.writing(job.session_id) as table:
        session, ours = table.session, Job.objects.filter(pk=job.pk, leased_until=job.leased_until)
        if thought is None:
            ours.delete()
            if job.key in table.seats:
                Seat.objects.filter(pk=table.seats[job.key].pk).update(looked_at=looked_at)
            return
        outcome, fence = thought
        session.ai_tokens += outcome.tokens
        session.ai_trouble = outcome.trouble
        if session.approve_lines and outcome.move.data.get("text"):
            ours.update(held={**asdict(outcome.move), **fence})
        elif ours.delete()[0] and job.key in table.computer_seats:
            # A late answer to a prompt that has passed is dropped.
            with suppress(Refused), transaction.atomic():
                commands.submit_as(table, job.key, Submission(outcome.move, **fence))

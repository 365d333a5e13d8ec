"""The one way in for every move: from a page, over REST, or from a worker."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.models import Job
from games.reads import offers
from games.reads.access import Access
from games.reads.table import Table
from games.services import journal, timers
from games.services.journal import Command
from games.services.undo import undo
from games.tokens import digest, new_token
from rules.engines.core.actors import DM, SYSTEM, Actor, is_seat
from rules.engines.core.prompts import Action, Move, out_of_turn
from rules.engines.core.text import Refused, _


@dataclass(frozen=True, slots=True)
class Submission:
    move: Move
    # Refuse the move unless this is still the prompt that offers it.
    prompt_id: str = ""
    # The seat that the DM answers for.
    seat: str = ""
    # A repeat with the same key is acknowledged, and not played again.
    retry_key: str = ""


def submit(access: Access, submission: Submission) -> None:
    """Returns once the move is stored. Raises Refused or NoAccess, and then nothing has changed."""
    with journal.writing(access.session_id) as table:
        sender = table.viewer(access)
        command = _command(table, sender, submission)
        if _is_retry(table, command):
            return
        action = _offered(table, command, submission.prompt_id)
        _carry_out(table, replace(command, move=action.check(command.move.data)))


def run_job(job_id: int) -> None:
    """Do a job's work and delete its row together, so that a second delivery finds nothing."""
    jobs = Job.objects.filter(pk=job_id)
    session_id = jobs.values_list("session_id", flat=True).first()
    if session_id is None:
        return
    with journal.writing(session_id) as table:
        deleted, _rows = jobs.delete()
        due = table.engine.due(table.state) if deleted else None
        if due:
            _carry_out(table, Command(SYSTEM, SYSTEM, due.move))


def deal(table: Table, command: Command, cards: Sequence[str] | None = None) -> None:
    if cards is not None and sorted(cards) != sorted(card.value for card in table.engine.deck()):
        raise Refused(_("Those are not the cards of this board. Check how many there are of each."))
    journal.record_step(table, command, table.engine.setup(new_token(), cards))


def _command(table: Table, sender: Actor, submission: Submission) -> Command:
    actor = submission.seat or sender
    if submission.seat and submission.seat != sender:
        if sender != DM:
            raise Refused(_("Only the DM can answer for another seat"), code="not-your-seat")
        if actor not in table.seats:
            raise Refused(_("There is no such seat"))
    if not submission.retry_key:
        return Command(actor, sender, submission.move)
    request = [submission.move.type, submission.move.data, submission.prompt_id, actor]
    # Each sender has its own keys, so that one cannot probe for another's.
    key = digest(f"{sender}\n{submission.retry_key}")
    return Command(actor, sender, submission.move, key, digest(json.dumps(request, sort_keys=True)))


def _is_retry(table: Table, command: Command) -> bool:
    if not command.retry_key:
        return False
    earlier = table.session.entries.filter(retry_key=command.retry_key)
    request_digests = list(earlier.values_list("request_digest", flat=True))
    if request_digests and command.request_digest not in request_digests:
        raise Refused(
            _("That idempotency key was already used for another move"),
            code="idempotency-key-reused",
        )
    return bool(request_digests)


def _offered(table: Table, command: Command, prompt_id: str) -> Action:
    on_offer = [*offers.owed(table, command.actor), *offers.extras(table, command.actor)]
    if is_seat(command.sender):
        on_offer.append(offers.notes(table, command.sender))
    matches = [
        (offer.id, action)
        for offer in on_offer
        for action in offer.prompt.actions
        if action.type == command.move.type
    ]
    if not matches:
        raise out_of_turn()
    for offer_id, action in matches:
        if prompt_id in ("", offer_id):
            return action
    raise Refused(_("That prompt has passed. Look again before you choose."), code="stale-prompt")


def _carry_out(table: Table, command: Command) -> None:
    session, move = table.session, command.move
    match move.type:
        case offers.DEAL:
            deal(table, command)
        case offers.DEAL_BY_HAND:
            deal(table, command, [move.data[seat] for seat in table.seats])
        case offers.UNDO:
            undo(table, command)
        case offers.SAVE_NOTES:
            # Kept out of the log, which the DM reads.
            seat = table.seats[command.actor]
            seat.notes = move.data["text"]
            seat.save(update_fields=["notes"])
        case offers.RESUME:
            session.paused = False
            journal.record(table, command)
            journal.follow(table, table.state)
        case offers.TIMER_PAUSE:
            timers.pause(session)
            journal.record(table, command)
        case offers.TIMER_START:
            timers.start(session)
            journal.record(table, command)
        case offers.TIMER_EXTEND:
            timers.extend(session, offers.EXTRA_SECONDS)
            journal.record(table, command)
        case _:
            journal.record_step(
                table, command, table.engine.apply(table.state, command.actor, move)
            )

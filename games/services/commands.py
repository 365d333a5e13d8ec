"""The one way in for every move: from a page, over REST, or from a worker."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from games.models import Job
from games.reads import auditor, offers, queries
from games.reads.access import Access, NoAccess
from games.reads.table import Table, no_such_seat
from games.services import automation, jobs, journal, narrator, scheduling, timers
from games.services.journal import Command
from games.services.undo import abandon, undo
from games.tokens import digest, new_token
from rules.engines.core import auditing
from rules.engines.core.actors import DM, SYSTEM, Actor, is_seat
from rules.engines.core.fields import Choice
from rules.engines.core.prompts import FORCE_STEP, Action, Move, Prompt, out_of_turn
from rules.engines.core.spelling import misspelling
from rules.engines.core.wording import Refused, Wording, _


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
        table.stepped_to = submit_as(table, table.viewer(access), submission)


def submit_as(table: Table, sender: Actor, submission: Submission) -> Table | None:
    """For a caller that is already writing to the table. Returns what `_carry_out` does."""
    command = _command(table, sender, submission)
    if _is_retry(table, command):
        return None
    prompt, action = _offered(table, command, submission.prompt_id)
    move = action.check(command.move.data)
    if slip := misspelling(command.move.data, move.data):
        raise Refused(slip)
    command = replace(command, move=move)
    if prompt.slot == "line":
        _settle_held_line(table, command, prompt)
        return None
    return _carry_out(table, command)


def run_job(job_id: int) -> None:
    """Do a job's work and delete its row together, so that a second delivery finds nothing."""
    row = Job.objects.filter(pk=job_id)
    job = row.first()
    if job is None:
        return
    with suppress(NoAccess), journal.writing(job.session_id) as table:
        if not row.delete()[0]:
            return
        if job.kind == Job.Kind.CALL:
            narrator.move_on(table)
        elif job.kind == Job.Kind.HOST and job.key.startswith(scheduling.SECRET):
            _end_secret_turn(table, job)
        elif job.kind == Job.Kind.HOST:
            _step_as_host(table)
        elif due := table.engine.due(table.state):
            table.stepped_to = _carry_out(table, Command(SYSTEM, SYSTEM, due.move))


def _step_as_host(table: Table) -> Table:
    """Take the next step, or pass for those who owe a move. Returns the table after it."""
    step = table.owed[0]
    move = Move(step.actions[0].type if step.actor == DM else FORCE_STEP)
    _carry_out(table, Command(DM, SYSTEM, move))
    return Table(table.session)


def _end_secret_turn(table: Table, job: Job) -> None:
    """Silence is a pass. The table sees only the last turn end, with the next step."""
    question, deadline = scheduling.secret_question(table), table.session.timer_deadline
    if question and scheduling.is_timed(table, question):
        if (turn := int(job.key.split()[-1])) < question.turns:
            if table.owed[0].actor != DM and deadline and deadline <= job.not_before:
                _step_as_host(table)
            key = scheduling.secret_key(question, turn + 1)
            jobs.add(table.session, Job.Kind.HOST, key, question.seconds)
            return
        while table.owed and table.owed[0].actor != DM:
            table = _step_as_host(table)
    if table.owed and table.owed[0].actor == DM:
        _step_as_host(table)


def deal(table: Table, command: Command, cards: Sequence[str] | None = None) -> None:
    if cards is not None:
        _check_count(table.engine.deck(), cards)
    if table.session.auto_host:
        # With no DM, nobody would answer for them.
        automation.hand_over(table, table.empty_seats, to_ai=True)
    journal.record_step(table, command, table.engine.setup(new_token(), cards))
    if table.session.auto_host and table.session.timer_key and table.engine.deck():
        # The first seat to be asked has a card to read, too.
        timers.extend(table.session, narrator.SECONDS_TO_READ_CARDS)


def _check_count(deck: Sequence[Choice], cards: Sequence[str]) -> None:
    """Raises Refused, naming the cards that are over and those that are short."""
    names = {card.value: card.label for card in deck}
    wanted, given = Counter(card.value for card in deck), Counter(cards)

    def listed(counts: Counter[str]) -> tuple[Wording, ...]:
        return tuple(
            _("%(role)s ×%(count)s", role=names[card], count=count)
            for card, count in counts.items()
        )

    if given != wanted:
        raise Refused(
            _(
                "Those are not the cards of this board. Too many: %(over)s. Too few: %(short)s.",
                over=listed(given - wanted),
                short=listed(wanted - given),
            )
        )


def has_used_key(table: Table, sender: Actor, retry_key: str) -> bool:
    return table.session.entries.filter(retry_key=_own_key(sender, retry_key)).exists()


def use_up_key(table: Table, sender: Actor, submission: Submission) -> None:
    """Let an AI seat's occasion pass with nothing played."""
    journal.record(table, _command(table, sender, submission))


def _own_key(sender: Actor, retry_key: str) -> str:
    """Each sender has its own keys, so that one cannot probe for another's."""
    return digest(f"{sender}\n{retry_key}")


def _command(table: Table, sender: Actor, submission: Submission) -> Command:
    actor = submission.seat or sender
    if submission.seat and submission.seat != sender:
        if sender != DM:
            raise Refused(_("Only the DM can answer for another seat"), code="not-your-seat")
        if actor not in table.seats:
            raise Refused(no_such_seat(table.seats))
    if not submission.retry_key:
        return Command(actor, sender, submission.move)
    request = [submission.move.type, submission.move.data, submission.prompt_id, actor]
    key = _own_key(sender, submission.retry_key)
    return Command(actor, sender, submission.move, key, digest(json.dumps(request, sort_keys=True)))


def _is_retry(table: Table, command: Command) -> bool:
    if not command.retry_key:
        return False
    request_digests = queries.requests_made_with(table.session.id, command.retry_key)
    if request_digests and command.request_digest not in request_digests:
        raise Refused(
            _("That idempotency key was already used for another move"),
            code="idempotency-key-reused",
        )
    return bool(request_digests)


def _offered(table: Table, command: Command, prompt_id: str) -> tuple[Prompt, Action]:
    on_offer = offers.owed_and_extras(table, command.actor)
    if is_seat(command.sender):
        on_offer.append(offers.notes(table, command.sender))
    matches = [
        (offer, action)
        for offer in on_offer
        for action in offer.prompt.actions
        if action.type == command.move.type
    ]
    if not matches:
        raise out_of_turn()
    for offer, action in matches:
        if prompt_id in ("", offer.id):
            return offer.prompt, action
    raise Refused(_("That prompt has passed. Look again before you choose."), code="stale-prompt")


def _settle_held_line(table: Table, command: Command, prompt: Prompt) -> None:
    """A retry needs only the job gone, for the seat is then woken afresh."""
    job = next(job for job in table.held_turns if offers.held_line(job).key == prompt.key)
    held, seat = job.held, job.key
    job.delete()
    journal.record(table, command)
    if command.move.type == offers.RETRY_LINE:
        return
    skipped = command.move.type == offers.SKIP_LINE
    text = "" if skipped else command.move.data["text"] or held["data"]["text"]
    move = Move(held["type"], held["data"] | {"text": text})
    submission = Submission(move, held["prompt_id"], retry_key=held["retry_key"])
    if skipped and submission.retry_key:
        use_up_key(table, seat, submission)
    else:
        submit_as(table, seat, submission)


def _carry_out(table: Table, command: Command) -> Table | None:
    """Returns the table after a step of the game. After the host's own commands it must be read."""
    session, move = table.session, command.move
    match move.type:
        case offers.DEAL:
            deal(table, command)
        case offers.DEAL_BY_HAND:
            deal(table, command, [move.data[seat] for seat in table.seats])
        case offers.UNDO:
            # With no DM only an ending can be undone, and by then the owner has seen everything.
            automation.seat_the_dm(table)
            undo(table, command)
        case offers.ABANDON:
            abandon(table, command)
        case offers.SAVE_NOTES:
            # Kept out of the log, which the DM reads.
            seat = table.seats[command.actor]
            seat.notes = move.data["text"]
            seat.save(update_fields=["notes"])
        case offers.REOPEN_ROOM:
            journal.record(table, command)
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
        case auditing.NOTE_CLAIM | auditing.MEND_CLAIM | auditing.REMOVE_CLAIM if (
            table.auditor and table.auditor_record
        ):
            events = table.auditor.claim_events(move, table.auditor_record.panel)
            journal.record(table, command, events)
        case auditor.KEEP_REPORT | auditor.DISMISS_REPORT if table.auditor_record:
            table.auditor_record.reports[move.data["reportId"]]["verdict"] = auditor.VERDICTS[
                move.type
            ]
            table.auditor_record.save()
            journal.record(table, command)
        case setting if setting in automation.SETTINGS:
            automation.change_setting(table, command)
            journal.record(table, command)
        case _:
            step = table.engine.apply(table.state, command.actor, move)
            journal.record_step(table, command, step)
            return table.after_step(step.state)
    return None

"""What the computer does at a table: which seats it plays, and whether it hosts and narrates."""

from collections.abc import Iterable
from uuid import UUID

from games.models import DM_TOOK_OVER, Job, Seat
from games.reads import offers
from games.reads.narration import Narration
from games.reads.table import Table
from games.services import journal, narrator, timers
from games.services.journal import Command
from rules.engines.core.actors import DM, SeatId
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.prompts import Move, out_of_turn

SETTINGS = (
    offers.SEAT_TO_AI,
    offers.SEAT_TO_PERSON,
    offers.FILL_WITH_AI,
    offers.HOLD_AI_LINES,
    offers.PASS_AI_LINES,
    offers.HOST_AUTOMATICALLY,
    offers.HOST_IN_PERSON,
    offers.NARRATE,
    offers.READY,
)


def change_setting(table: Table, command: Command) -> None:
    session, move = table.session, command.move
    match move.type:
        case offers.SEAT_TO_AI | offers.SEAT_TO_PERSON:
            hand_over(table, [move.data["seatId"]], to_ai=move.type == offers.SEAT_TO_AI)
        case offers.FILL_WITH_AI:
            hand_over(table, table.empty_seats, to_ai=True)
        case offers.HOLD_AI_LINES | offers.PASS_AI_LINES:
            session.approve_lines = move.type == offers.HOLD_AI_LINES
            # Their seats think again, under the new setting.
            session.jobs.exclude(held=None).delete()
        case offers.HOST_AUTOMATICALLY | offers.HOST_IN_PERSON | offers.NARRATE:
            session.auto_host, session.approve_lines = move.type != offers.HOST_IN_PERSON, False
            session.narration = Narration().model_dump() if move.type == offers.NARRATE else None
        case offers.READY:
            Seat.objects.filter(pk=table.seats[command.actor].pk).update(
                ready_for=table.owed[0].key
            )


def hand_over(table: Table, seats: Iterable[SeatId], *, to_ai: bool) -> None:
    seats = list(seats)
    Seat.objects.filter(pk__in=[table.seats[seat].pk for seat in seats]).update(is_ai=to_ai)
    table.session.jobs.filter(kind=Job.Kind.TURN, key__in=seats).delete()


def take_over_hosting(session_id: UUID) -> None:
    with journal.writing(session_id) as table:
        seat_the_dm(table)


def seat_the_dm(table: Table) -> None:
    """The table is told, since the new DM can see everything and may have been playing."""
    if table.session.auto_host:
        table.session.auto_host = False
        fall_silent(table)
        table.session.jobs.filter(kind=Job.Kind.HOST).delete()
        journal.follow(table, table.state)
        told = [] if table.in_lobby else [Event(DM_TOOK_OVER, {}, EVERYONE)]
        journal.record(table, Command(DM, DM, Move(offers.HOST_IN_PERSON)), told)


def begin_narration(session_id: UUID) -> None:
    """Give a voice to a table that is playing with no DM."""
    with journal.writing(session_id) as table:
        if not (table.session.auto_host and table.can_narrate):
            raise out_of_turn()
        if table.narration is None:
            table.session.narration = Narration().model_dump()


def end_narration(session_id: UUID) -> None:
    """The table goes on in silence, and still with no DM."""
    with journal.writing(session_id) as table:
        fall_silent(table)


def report_heard(session_id: UUID, number: int) -> None:
    with journal.writing(session_id) as table:
        narrator.note_heard(table, number)


def fall_silent(table: Table) -> None:
    """For a caller that is already writing to the table."""
    session, was_hushed = table.session, table.hushed
    if table.narration is None:
        return
    session.narration = None
    session.jobs.filter(kind=Job.Kind.CALL).delete()
    if was_hushed:
        timers.restart(session, table.timer)
    # The game's own jobs may have been waiting for the voice.
    journal.follow(table, table.state)

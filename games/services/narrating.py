"""What the owner's tablet may ask about narration, though it has only the public view."""

from uuid import UUID

from games.models import Job
from games.reads.calls import Narration
from games.reads.table import Table
from games.services import journal, narrator, timers
from rules.engines.core.prompts import out_of_turn


def begin(session_id: UUID) -> None:
    """Give a voice to a table that is playing with no DM."""
    with journal.writing(session_id) as table:
        if not (table.session.auto_host and table.can_narrate):
            raise out_of_turn()
        if table.narration is None:
            table.session.narration = Narration().model_dump()


def end(session_id: UUID) -> None:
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

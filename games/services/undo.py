from dataclasses import replace

from games.models import TAKEN_BACK, Job, Session, TableAudit
from games.reads import offers
from games.reads.table import Table
from games.services import journal
from games.services.journal import Command
from rules.engines.core.events import DM_ONLY, Event


def undo(table: Table, command: Command) -> None:
    """Go back to the stored state before the last step. No rule is run again."""
    session, head = table.session, table.session.head
    assert head is not None, "The lobby offers no undo"
    audience = offers.head_audience(table, offers.head_events(table))
    before = head.parent
    if before:
        head.events.update(undone=True)
    else:
        forget_the_deal(session)

    for_dm = Event(
        TAKEN_BACK, {"public": audience.public, "seen_by": audience.seats}, DM_ONLY, off_record=True
    )
    # Those who saw the step must learn that it is void. The others must not learn of it at all.
    for_witnesses = replace(for_dm, data={}, audience=audience)
    told = audience.public or audience.seats
    journal.record(table, command, [for_witnesses, for_dm] if told else [for_dm])

    session.jobs.filter(kind=Job.Kind.TURN).delete()
    session.head = before
    session.undo_count += 1
    session.paused = True
    journal.follow(table, table.engine.upgrade(before.state) if before else None)


def abandon(table: Table, command: Command) -> None:
    forget_the_deal(table.session)
    table.session.undo_count += 1
    journal.record(table, command)
    journal.follow(table, None)


def forget_the_deal(session: Session) -> None:
    """Go back to the lobby with nothing of the deal left, since its seats may now change hands."""
    session.head = None
    session.entries.all().delete()
    session.jobs.all().delete()
    session.seats.update(notes="", ready_for="")
    TableAudit.objects.filter(session=session).delete()

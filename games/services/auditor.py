"""The auditor's job: listen to what is new, outside any transaction, and file reports."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from games.ai.prompts import consult
from games.models import Job, ModelServer, Session, TableAudit
from games.reads.access import NoAccess
from games.reads.table import Table
from games.services import jobs, journal, outages
from rules.common.translation import in_both_languages, to_json, word
from rules.engines.core.auditing import Auditor, Concern, Listener, Retraction

LEASE_SECONDS = 15
# They are read and written together, so a long game must not pile them up.
MOST_REPORTS = 100
# Each takes a few megabytes. A table that has lost its own is read again from the start.
MOST_LISTENERS = 64
IDLE_SECONDS = 3600


@dataclass(slots=True)
class _Place:
    """How far this process has followed a table."""

    listener: Listener
    undo_count: int
    # The id of the last event that it has heard.
    through: int = 0
    left_at: float = 0


# The longest unused comes first. A job takes its table's out, so no two threads share one.
_places: dict[UUID, _Place] = {}
_lock = threading.Lock()


def review(job_id: int) -> None:
    server = ModelServer.active()
    lease = LEASE_SECONDS + (server.settings.time_limit if server else 0)
    job = jobs.claim(job_id, lease)
    if job is None:
        return
    with suppress(NoAccess):
        table = Table.read(job.session_id)
        auditor, record = table.auditor, table.auditor_record
        if auditor is None or record is None:
            job.delete()
            return
        with jobs.renewing(job, lease):
            place = _resume(table.session, auditor, record.through)
            found, tokens = _listen(table.session, place, record.through), 0
            if (
                server
                and not server.settings.is_spent(table.session.ai_tokens)
                and (question := place.listener.consult())
            ):
                more, tokens = consult(server.settings, question)
                known = {(c.rule, c.statement) for c in found if isinstance(c, Concern)}
                found += [c for c in more if (c.rule, c.statement) not in known]
            through, panel = max(place.through, record.through), to_json(place.listener.panel())
        # Before filing, which may start the next job.
        _keep(job.session_id, place)
        outages.store_when_possible(job, lambda: _file(job, through, found, panel, tokens))


def _resume(session: Session, auditor: Auditor, filed_through: int) -> _Place:
    """Starts afresh after an undo, or if what it last found was never filed."""
    with _lock:
        place = _places.pop(session.id, None)
    if place and place.undo_count == session.undo_count and place.through <= filed_through:
        return place
    return _Place(auditor.listener(), session.undo_count)


def _keep(session_id: UUID, place: _Place) -> None:
    with _lock:
        place.left_at = time.monotonic()
        _places[session_id] = place
        for table, oldest in list(_places.items()):
            if len(_places) <= MOST_LISTENERS and oldest.left_at > place.left_at - IDLE_SECONDS:
                break
            del _places[table]


def _listen(session: Session, place: _Place, filed_through: int) -> list[Concern | Retraction]:
    """Another process may have reported on some of what this one has yet to hear."""
    rows = list(session.events.filter(pk__gt=place.through, undone=False).order_by("id"))
    place.listener.catch_up([row.event for row in rows if row.pk <= filed_through])
    place.through = rows[-1].pk if rows else place.through
    return list(place.listener.review([row.event for row in rows if row.pk > filed_through]))


def _file(
    job: Job, through: int, found: Sequence[Concern | Retraction], panel: object, tokens: int
) -> None:
    with journal.writing(job.session_id) as table:
        table.session.ai_tokens += tokens
        if not jobs.still_ours(job).delete()[0]:
            return
        record, _created = TableAudit.objects.get_or_create(session=table.session)
        reports = record.reports
        for each in found:
            if isinstance(each, Retraction):
                reports = {key: r for key, r in reports.items() if not _quotes(r, each)}
            elif each.key not in reports:
                reports[each.key] = _stored(table, each)
        record.through, record.panel, record.reports = through, panel, _trimmed(reports)
        record.save()


def _quotes(report: dict[str, Any], retraction: Retraction) -> bool:
    quoted = (report["statement"], report["source"])
    return report["seat"] == retraction.seat and retraction.statement in quoted


def _trimmed(reports: dict[str, Any]) -> dict[str, Any]:
    """Dismissed reports go. Past the limit so do the oldest notes, then the oldest warnings."""
    shown = {key: report for key, report in reports.items() if report["verdict"] != "dismissed"}
    undecided = [key for key, report in shown.items() if not report["verdict"]]
    undecided.sort(key=lambda key: shown[key]["severity"] == "warning")
    dropped = set(undecided[:-MOST_REPORTS])
    return {key: report for key, report in shown.items() if key not in dropped}


def _stored(table: Table, concern: Concern) -> dict[str, object]:
    message = asdict(in_both_languages(lambda: word(concern.message, table.names())))
    fields = ("rule", "severity", "seat", "statement", "source")
    return {name: getattr(concern, name) for name in fields} | {"message": message, "verdict": ""}

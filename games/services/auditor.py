"""The auditor's job: listen to what is new, outside any transaction, and file reports."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from games.ai.prompts import consult
from games.models import Job, ModelServer, TableAudit
from games.reads.access import NoAccess
from games.reads.table import Table
from games.services import jobs, journal, outages
from rules.common.translation import in_both_languages, to_json, word
from rules.engines.core.auditing import Concern

LEASE_SECONDS = 15


def review(job_id: int) -> None:
    server = ModelServer.active()
    job = jobs.claim(job_id, LEASE_SECONDS + (server.settings.time_limit if server else 0))
    if job is None:
        return
    with suppress(NoAccess):
        table = Table.read(job.session_id)
        auditor, record = table.auditor, table.auditor_record
        if auditor is None or record is None:
            job.delete()
            return
        rows = [row for row in table.all_events if not row.undone]
        events, tokens = [row.event for row in rows], 0
        concerns = list(auditor.review(events))
        newest = sum(row.pk > record.through for row in rows)
        if (
            server
            and not server.settings.is_spent(table.session.ai_tokens)
            and (question := auditor.consult(events, newest))
        ):
            more, tokens = consult(server.settings, question)
            known = {(concern.rule, concern.statement) for concern in concerns}
            concerns += [c for c in more if (c.rule, c.statement) not in known]
        panel = to_json(auditor.panel(events))
        outages.store_when_possible(job, lambda: _file(job, rows[-1].pk, concerns, panel, tokens))


def _file(job: Job, through: int, concerns: Sequence[Concern], panel: object, tokens: int) -> None:
    with journal.writing(job.session_id) as table:
        table.session.ai_tokens += tokens
        if not Job.objects.filter(pk=job.pk).delete()[0]:
            return
        record, _created = TableAudit.objects.get_or_create(session=table.session)
        for concern in concerns:
            if concern.key not in record.reports:
                record.reports[concern.key] = _stored(table, concern)
        record.through, record.panel = through, panel
        record.save()


def _stored(table: Table, concern: Concern) -> dict[str, object]:
    message = asdict(in_both_languages(lambda: word(concern.message, table.names())))
    fields = ("rule", "severity", "seat", "statement", "source")
    return {name: getattr(concern, name) for name in fields} | {"message": message, "verdict": ""}

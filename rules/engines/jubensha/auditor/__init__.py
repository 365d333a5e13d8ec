"""The auditor (监察): it reads what seats say against the script, and reports to the DM."""

from collections.abc import Sequence
from hashlib import sha256

from rules.engines.core.wording import _
from rules.engines.jubensha.auditor.hearing import Doubt, Hearing
from rules.engines.jubensha.auditor.values import Report, Statement
from rules.engines.jubensha.script import Script
from rules.engines.jubensha.sections import all_folded

__all__ = ["Report", "Statement", "audit", "report_of"]


def audit(script: Script, statements: Sequence[Statement]) -> list[Report]:
    """A statement is judged on what came before it, so later ones never change its reports."""
    hearing = Hearing(all_folded(script))
    names = {role.id: role.name or role.id for role in script.roles}
    return [
        report_of(doubt, index, statement, names[statement.seat])
        for index, statement in enumerate(statements)
        for doubt in hearing.hear(statement)
    ]


def report_of(doubt: Doubt, index: int, statement: Statement, name: str) -> Report:
    if doubt.is_scripted:
        message = _("%(name)s %(how)s. The script allows the role this.", name=name, how=doubt.how)
    else:
        message = _("%(name)s %(how)s.", name=name, how=doubt.how)
    said = f"{statement.seat}\n{statement.text}".encode(errors="replace")
    return Report(
        rule=doubt.rule,
        severity="note" if doubt.is_scripted else "warning",
        index=index,
        seat=statement.seat,
        statement=statement.text,
        source=doubt.source,
        message=message,
        key=f"{doubt.rule}:{index}:{sha256(said).hexdigest()[:12]}",
    )

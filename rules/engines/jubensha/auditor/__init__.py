"""The auditor (监察): it reads what seats say against the script, and reports to the DM."""

from collections.abc import Sequence
from hashlib import sha256

from rules.engines.core.wording import _
from rules.engines.jubensha.auditor.accounts import reader_for
from rules.engines.jubensha.auditor.clauses import is_guess
from rules.engines.jubensha.auditor.hearing import Doubt, Hearing
from rules.engines.jubensha.auditor.people import People
from rules.engines.jubensha.auditor.values import Claim, Report, Statement
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Script
from rules.engines.jubensha.sections import all_folded
from rules.text.times import MINUTE

__all__ = ["Claim", "Report", "Statement", "audit", "whereabouts"]


def audit(script: Script, statements: Sequence[Statement]) -> list[Report]:
    """A statement is judged on what came before it, so later ones never change its reports."""
    hearing = Hearing(all_folded(script))
    names = {role.id: role.name or role.id for role in script.roles}
    return [
        _report(doubt, index, statement, names[statement.seat])
        for index, statement in enumerate(statements)
        for doubt in hearing.hear(statement)
    ]


def whereabouts(script: Script, statements: Sequence[Statement]) -> list[Claim]:
    """Each time and place that a seat has given for itself, once, in the order said."""
    reader = reader_for(all_folded(script), People(script), Roster(script.roles))
    claims: dict[tuple[str, int, int, tuple[str, ...]], Claim] = {}
    for statement in statements:
        seat = statement.seat
        for clause in reader.clauses(statement.text, seat):
            time = clause.time
            is_own = clause.who == seat and not clause.denied and not is_guess(clause.sentence)
            if time and is_own and not clause.follows and clause.tells_whereabouts:
                claim = Claim(seat, time.start // MINUTE, time.end // MINUTE, clause.sentence)
                claims.setdefault((seat, claim.start, claim.end, clause.places), claim)
    return list(claims.values())


def _report(doubt: Doubt, index: int, statement: Statement, name: str) -> Report:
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

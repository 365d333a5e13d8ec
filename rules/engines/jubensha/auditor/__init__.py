"""The auditor (监察): it reads what seats say against the script, and reports to the DM."""

from collections.abc import Sequence

from rules.engines.jubensha.auditor.values import Claim, Report, Statement
from rules.engines.jubensha.script import Script

__all__ = ["Claim", "Report", "Statement", "audit", "whereabouts"]


def audit(script: Script, statements: Sequence[Statement]) -> list[Report]:
    return []


def whereabouts(script: Script, statements: Sequence[Statement]) -> list[Claim]:
    return []

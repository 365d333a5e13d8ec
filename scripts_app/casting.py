"""Keep the places that name a role or a phase in step when an editor changes one of them."""

from collections.abc import Mapping
from typing import Any

from scripts_app.models import Act, Script


def follow_renamed_roles(script: Script, new_ids: Mapping[str, str]) -> None:
    """Point culprits, timeline and held clues at a role's new id, unless another has the old."""
    moves = _moves(script.roles, new_ids)
    if moves.keys() & script.truth_culprits:
        script.truth_culprits = [moves.get(each, each) for each in script.truth_culprits]
        script.save(update_fields=["truth_culprits"])
    _repoint(script.truth_timeline, "who", moves)
    _repoint(script.clues, "holder", moves)


def follow_renamed_phases(script: Script, new_ids: Mapping[str, str]) -> None:
    """The same for the acts, clues and emotional lines that wait for a phase."""
    moves = _moves(script.phases, new_ids)
    _repoint(Act.objects.filter(role__script=script), "phase", moves)
    _repoint(script.clues, "phase", moves)
    _repoint(script.emotional, "reveal_at", moves)


def follow_new_culprit(script: Script) -> None:
    """An imported role may carry a `culprit` flag, which no form shows."""
    for role in script.roles.filter(culprit__isnull=False):
        role.culprit = role.code in script.truth_culprits
        role.save(update_fields=["culprit"])


def _moves(rows: Any, new_ids: Mapping[str, str]) -> dict[str, str]:
    in_use = set(rows.values_list("code", flat=True))
    return {old: new for old, new in new_ids.items() if old and new and old not in in_use}


def _repoint(rows: Any, column: str, moves: Mapping[str, str]) -> None:
    for row in rows.filter(**{f"{column}__in": moves}):
        setattr(row, column, moves[getattr(row, column)])
        row.save(update_fields=[column])

"""Keep the places that name a role in step when an editor changes one of them."""

from collections.abc import Mapping

from scripts_app.models import Script


def follow_renamed_roles(script: Script, new_ids: Mapping[str, str]) -> None:
    """Point the culprit and the timeline at a role's new id, unless another role has the old."""
    in_use = set(script.roles.values_list("code", flat=True))
    moves = {old: new for old, new in new_ids.items() if old and new and old not in in_use}
    if script.truth_culprit in moves:
        script.truth_culprit = moves[script.truth_culprit]
        script.save(update_fields=["truth_culprit"])
    for moment in script.truth_timeline.filter(who__in=moves):
        moment.who = moves[moment.who]
        moment.save(update_fields=["who"])


def follow_new_culprit(script: Script) -> None:
    """An imported role may carry a `culprit` flag, which no form shows."""
    for role in script.roles.filter(culprit__isnull=False):
        role.culprit = bool(role.code) and role.code == script.truth_culprit
        role.save(update_fields=["culprit"])

"""Everything that there is to say of a role document."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.content import bundled_config, option_defaults
from rules.findings import FileFinding
from rules.models import RoleConfig
from rules.role_documents.completeness import completeness_findings, measures_of
from rules.role_documents.differences import differences
from rules.role_documents.reading import RoleDocument


def facts_of(document: RoleDocument) -> dict[str, object]:
    return {"id": document.id} | {measure.key: measure.found for measure in measures_of(document)}


def findings_of(document: RoleDocument, playable: Sequence[RoleConfig]) -> list[FileFinding]:
    """In the order of their lines. A bundled role that is not among `playable` is as it ships."""
    findings = list(completeness_findings(document))
    if document.id_line is None:
        message = _("The overview gives no role id, so “%(id)s” was taken from the English name.")
        findings.append(FileFinding("no-id", "warning", None, message % {"id": document.id}))
    if not (document.team and document.team.value):
        message = _("The overview names none of the teams: village, werewolf or neutral.")
        line = document.team.line if document.team else None
        findings.append(FileFinding("no-team", "warning", line, message))
    stored = next((config for config in playable if config.id == document.id), None)
    if config := stored or bundled_config(document.id):
        findings += differences(document, config, option_defaults(playable))
    else:
        message = _("The role “%(id)s” is not playable until it is given abilities in the admin.")
        message %= {"id": document.id}
        findings.append(FileFinding("not-playable", "note", document.id_line, message))
    return sorted(findings, key=lambda finding: finding.line or 0)

"""The admin's front page: what needs attention, and what to do next. It reads no session."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_args

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.admin.model_server import lost_keys
from games.webhooks.admin import failing_addresses
from rules.audits.admin.dashboard import stale_audits, urgent_findings
from rules.audits.checks.drafting import DRAFT_PERMISSIONS
from rules.common.admin import DashboardItem
from rules.common.errors import Severity
from rules.werewolf.admin import dashboard
from scripts_app.admin.dashboard import unfinished_scripts

SHOWN_UNFOLDED = 5


@dataclass(frozen=True)
class Area:
    """Each check and step comes with the permissions that its page asks for."""

    title: object
    about: object
    checks: dict[Callable[[], Iterable[DashboardItem]], str]
    steps: list[tuple[object, str, str]]


WRITE_SCRIPTS = "scripts_app.add_script scripts_app.change_script"
DRAFT_AUDITS = " ".join(f"rules.{each}" for each in DRAFT_PERMISSIONS)
AREAS = (
    Area(
        _("Jubensha"),
        _("Import or write a script, mend what the checker finds, then publish and print it."),
        {unfinished_scripts: "scripts_app.view_script"},
        [
            (_("All scripts"), "scripts_app_script_changelist", "scripts_app.view_script"),
            (_("Import a script"), "scripts_app_script_import", WRITE_SCRIPTS),
            (_("Write a script"), "scripts_app_script_add", WRITE_SCRIPTS),
        ],
    ),
    Area(
        _("Werewolf"),
        _("Change a role's options or compose a new one, put it on a board, and test its balance."),
        {
            dashboard.unplayable_boards: "rules.view_board",
            dashboard.faulty_role_documents: "rules.view_roleconfig",
        },
        [
            (_("Tune a role"), "rules_roleconfig_changelist", "rules.view_roleconfig"),
            (_("Compose a role"), "rules_roleconfig_add", "rules.add_roleconfig"),
            (_("Make a board"), "rules_board_add", "rules.add_board"),
            (_("Run all scenarios"), "rules_scenario_run_all", "rules.view_scenario"),
        ],
    ),
    Area(
        _("Card audits"),
        _("Import an audit, then give each of its findings a priority and a status."),
        {urgent_findings: "rules.view_audit", stale_audits: "rules.view_audit"},
        [
            (_("Audit dashboard"), "rules_audit_dashboard", "rules.view_audit"),
            (_("Import an audit"), "rules_audit_import", "rules.add_audit rules.change_audit"),
            (_("Draft an audit from checks"), "rules_audit_draft", DRAFT_AUDITS),
        ],
    ),
    Area(
        _("Accounts"),
        _("Give each host and editor an account of their own. Players need none."),
        {},
        [
            (_("All accounts"), "auth_user_changelist", "auth.view_user"),
            (_("Add a host or an editor"), "auth_user_add", "auth.add_user auth.change_user"),
        ],
    ),
    Area(_("AI model"), "", {lost_keys: "games.view_modelserver"}, []),
    Area(_("Webhook addresses"), "", {failing_addresses: "games.view_webhookaddress"}, []),
)


def fill(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """Unfold's DASHBOARD_CALLBACK."""
    areas = [_seen_by(request, area) for area in AREAS]
    return context | {
        "title": _("Needs attention"),
        "areas": [area for area in areas if area["attention"] or area["steps"]],
        "needs_attention": any(area["attention"] for area in areas),
        "shown": SHOWN_UNFOLDED,
    }


def _seen_by(request: HttpRequest, area: Area) -> dict[str, Any]:
    def may(permissions: str) -> bool:
        return request.user.has_perms(permissions.split())

    items = [each for check, needs in area.checks.items() if may(needs) for each in check()]
    return {
        "title": area.title,
        "about": area.about,
        "attention": sorted(items, key=lambda each: get_args(Severity).index(each.severity)),
        "steps": [(label, reverse(f"admin:{to}")) for label, to, needs in area.steps if may(needs)],
    }

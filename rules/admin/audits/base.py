"""What the audits' admin classes and pages share."""

from typing import Any

from django import shortcuts
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from simple_history.template_utils import HistoricalRecordContextHelper

from rules.admin.audits.forms import GuardedForm
from rules.admin.history import HistoryAdmin

TEMPLATES = "admin/rules/audit"


class WordedChanges(HistoricalRecordContextHelper):  # type: ignore[misc]
    """Shows a mark or status by its name."""

    def prepare_delta_change_value(self, change: Any, value: Any) -> Any:
        names = dict(self.model._meta.get_field(change.field).choices or ())
        return (
            names.get(value, value) if names else super().prepare_delta_change_value(change, value)
        )


class TrackedAdmin(HistoryAdmin):
    form = GuardedForm

    class Media:
        css = {"all": ["rules/audits.css"]}

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        """Someone who may only look gets no form, and so has nothing to be outdated."""
        fields = [name for name in super().get_fields(request, obj) if name != "seen"]
        return [*fields, "seen"] if not obj or self.has_change_permission(request, obj) else fields


def require(request: HttpRequest, *permissions: str) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


def page_url(audit_id: int) -> str:
    return reverse("admin:rules_audit_page", args=[audit_id])


def render(request: HttpRequest, model_admin: Any, template: str, **context: Any) -> HttpResponse:
    around = {**model_admin.admin_site.each_context(request), "opts": model_admin.opts}
    return shortcuts.render(request, f"{TEMPLATES}/{template}.html", around | context)

"""What the audits' admin classes and pages share."""

from collections.abc import Callable
from typing import Any

from django import shortcuts
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from simple_history.template_utils import HistoricalRecordContextHelper

from rules.audits.admin.forms import AuditRowForm
from rules.audits.import_export import Unexportable, kept_importable
from rules.common.admin import HistoryAdmin

TEMPLATES = "admin/rules/audit"


class WordedChanges(HistoricalRecordContextHelper):  # type: ignore[misc]
    """Shows a mark or status by its name."""

    def prepare_delta_change_value(self, change: Any, value: Any) -> Any:
        names = dict(self.model._meta.get_field(change.field).choices or ())
        return (
            names.get(value, value) if names else super().prepare_delta_change_value(change, value)
        )


class TrackedAdmin(HistoryAdmin):
    form = AuditRowForm

    class Media:
        css = {"all": ["rules/audits.css"]}

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        """Someone who may only look gets no form, and so has nothing to be outdated."""
        fields = [name for name in super().get_fields(request, obj) if name != "seen"]
        return [*fields, "seen"] if not obj or self.has_change_permission(request, obj) else fields

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        with kept_importable(obj):
            super().save_model(request, obj, form, change)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        with kept_importable(form.instance):
            super().save_formset(request, form, formset, change)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return _with_refusal_shown(super().changeform_view, request, *args, **kwargs)

    def history_form_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return _with_refusal_shown(super().history_form_view, request, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        if not (refusal := getattr(request, "refused_save", None)):
            return form

        def clean(self: Any) -> None:
            raise ValidationError(refusal)

        return type(form.__name__, (form,), {"clean": clean})


def _with_refusal_shown(view: Callable[..., Any], request: Any, *args: Any, **kwargs: Any) -> Any:
    """An export is known only after the writes. Once they are undone, the form gets the error."""
    try:
        return view(request, *args, **kwargs)
    except Unexportable as refusal:
        request.refused_save = str(refusal)
        return view(request, *args, **kwargs)


def require(request: HttpRequest, *permissions: str) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


def page_url(audit_id: int) -> str:
    return reverse("admin:rules_audit_page", args=[audit_id])


def render(request: HttpRequest, model_admin: Any, template: str, **context: Any) -> HttpResponse:
    around = {**model_admin.admin_site.each_context(request), "opts": model_admin.opts}
    return shortcuts.render(request, f"{TEMPLATES}/{template}.html", around | context)

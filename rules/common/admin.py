"""The admin of any model with history."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from simple_history.admin import SimpleHistoryAdmin
from unfold.admin import ModelAdmin

from rules.common import history
from rules.common.errors import Severity


class HistoryAdmin(SimpleHistoryAdmin, ModelAdmin):  # type: ignore[misc]
    warn_unsaved_form = True
    object_history_list_template = "admin/rules/saved_states.html"

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        try:
            self.opts.pk.to_python(object_id)
            int(version_id)
        except (ValidationError, ValueError):
            raise Http404 from None
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        states = self.model.history.all()
        row = get_object_or_404(states, id=object_id, history_id=version_id).instance
        with transaction.atomic() if request.method == "POST" else nullcontext():
            parts = history.deleted_with(row)
            if request.method == "POST":
                self._require_right_to_restore(request, row, parts)
            if missing := history.first_missing([[row], *parts]):
                return _restore_first(request, missing)
            # The library gives the history table's own options, for which the admin has no links.
            return super().history_form_view(request, object_id, version_id, {"opts": self.opts})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """A deleted row that is restored brings back what was deleted with it."""
        parts = history.deleted_with(obj) if change else []
        super().save_model(request, obj, form, change)
        history.restore(parts)

    def _require_right_to_restore(
        self, request: HttpRequest, row: Any, parts: list[list[Any]]
    ) -> None:
        """The library lets anyone who may view a row post its earlier state."""
        exists = self.model.objects.filter(pk=row.pk).exists()
        adding = [f"rules.add_{rows[0]._meta.model_name}" for rows in parts]
        may_add = self.has_add_permission(request) and request.user.has_perms(adding)
        if not (self.has_change_permission(request) and (exists or may_add)):
            raise PermissionDenied


def _restore_first(request: HttpRequest, missing: Any) -> HttpResponse:
    message = _("That needs the %(kind)s “%(name)s”, which was deleted. Restore it first, here.")
    messages.error(request, message % {"kind": missing._meta.verbose_name, "name": missing})
    return redirect(f"admin:rules_{missing._meta.model_name}_history", missing.pk)


@dataclass(frozen=True)
class DashboardItem:
    """A line of the front page. `url` is the place to act on it."""

    severity: Severity
    state: str
    subject: str
    detail: str
    url: str

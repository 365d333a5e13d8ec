"""The admin of any model with history."""

from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest
from simple_history.admin import SimpleHistoryAdmin
from unfold.admin import ModelAdmin


class HistoryAdmin(SimpleHistoryAdmin, ModelAdmin):  # type: ignore[misc]
    warn_unsaved_form = True
    object_history_list_template = "admin/rules/saved_states.html"

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        try:
            self.opts.pk.to_python(object_id)
            int(version_id)
        except (ValidationError, ValueError):
            raise Http404 from None
        # The library gives the history table's own options, for which the admin has no links.
        context = {"opts": self.opts}
        if request.method != "POST":
            return super().history_form_view(request, object_id, version_id, context)
        # The library lets anyone who may view a row post this form.
        exists = self.model.objects.filter(pk=object_id).exists()
        may_change = self.has_change_permission(request)
        if not (may_change and (exists or self.has_add_permission(request))):
            raise PermissionDenied
        with transaction.atomic():
            return super().history_form_view(request, object_id, version_id, context)

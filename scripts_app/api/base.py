"""What the script routes share: who may call them, and how they find a draft."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from rules.common.api.headers import check_etag
from rules.common.api.permissions import RouteScope
from rules.common.api.views import BaseView
from scripts_app.drafts import find_script, fingerprint
from scripts_app.models import Script


class IsEditor(BasePermission):
    """The admin's own permissions. A table's tokens belong to no account, and have none."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            return may(request, "view") or may(request, "change")
        return all(may(request, action) for action in view.needs.get(request.method, ("change",)))


class EditorView(BaseView):
    scope = RouteScope.CONTENT
    permission_classes = [IsEditor]
    # By method, where a write needs something other than `change_script`.
    needs: dict[str, tuple[str, ...]] = {}


def may(request: Request, action: str) -> bool:
    return request.user.has_perm(f"scripts_app.{action}_script")


def script_or_404(script_id: str) -> Script:
    script = find_script(script_id)
    if script is None:
        raise NotFound(_("There is no script with the id “%(id)s”.") % {"id": script_id[:40]})
    return script


def etag_of(script: Script) -> str:
    return f'"{fingerprint(script)}"'


def draft_to_change(request: Request, script_id: str, *, needs_etag: bool = False) -> Script:
    """Lock a draft for this transaction, provided that it is still as the caller last saw it."""
    script = Script.objects.select_for_update().get(pk=script_or_404(script_id).pk)
    check_etag(request, etag_of(script), required=needs_etag)
    return script

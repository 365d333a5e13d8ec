"""What the script's page, its inline lists and the role pages share."""

import json
from typing import Any

from django.core.exceptions import BadRequest
from django.db import models
from django.http import HttpRequest, QueryDict

from scripts_app.admin.fields import form_field
from scripts_app.format.kinds import Group


class PartAdminMixin:
    """Form fields come from the format, and permissions are those of the script."""

    group: Group

    class Media:
        css = {"all": ["scripts_app/admin.css"]}
        js = ["scripts_app/admin.js"]

    def formfield_for_dbfield(
        self, db_field: models.Field[Any, Any], request: HttpRequest, **kwargs: Any
    ) -> Any:
        if field := self.group.fields().get(db_field.name):
            return form_field(field)
        if db_field.name == "position":
            kwargs["required"] = False
        return super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]


class RowPermissionsMixin:
    """To add, change or delete a row is to change its script."""

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("scripts_app.view_script") or _may_edit(request)

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return _may_edit(request)

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return _may_edit(request)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return _may_edit(request)


def _may_edit(request: HttpRequest) -> bool:
    return request.user.has_perm("scripts_app.change_script")


def unpack(request: HttpRequest) -> None:
    """Undo admin.js's packing of a form into one field.

    Django refuses a post of over 1,000 fields, which a script with 80 clues would reach.
    """
    if "_packed" not in request.POST:
        return
    posted = QueryDict(mutable=True)
    try:
        for name, value in json.loads(request.POST["_packed"]):
            posted.appendlist(str(name), str(value).encode(errors="replace").decode())
    except (ValueError, TypeError, RecursionError) as error:
        raise BadRequest("_packed must be a JSON list of name and value pairs.") from error
    request.POST = posted  # type: ignore[assignment]

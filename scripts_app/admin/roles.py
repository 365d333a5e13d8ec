"""A role's book, on a page of its own."""

from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from unfold.admin import ModelAdmin

from scripts_app import diff
from scripts_app.admin import frame, waivers
from scripts_app.admin.editing import Edit, Editor, Version, opened_from
from scripts_app.admin.form_data import FormData, columns, form_data_of
from scripts_app.admin.layout import Anchor, Layout, heading
from scripts_app.admin.merging import merged, successors
from scripts_app.admin.posting import Posting, unpack, whole_number
from scripts_app.format.rows import ROLES
from scripts_app.models import Role, Script

# The culprit is chosen on the script's page.
BOOK_COLUMNS = [name for name in columns(ROLES) if name != "culprit"]
BLANK = form_data_of(ROLES, {})


class RoleEditor(Editor):
    """Knows its role by its place in the cast, since an import or a revert replaces every row."""

    def __init__(
        self, request: HttpRequest, model_admin: Any, script: Script, index: int | None
    ) -> None:
        super().__init__(request, model_admin, script)
        # None for a role that someone has removed, and that saving will put back.
        self.index = index

    def read(self, posting: Posting, base: Version, now: Version) -> Edit:
        if self.index is None:
            return Edit(posting.form_data(self.script, BLANK))
        cast = base.form_data.lists["roles"]
        if self.index >= len(cast):
            raise BadRequest("_role is not a role of this script.")
        was = cast[self.index]
        mine = posting.form_data(self.script, was)
        theirs = successors(cast, now.form_data.lists["roles"]).get(self.index)
        self.index = theirs.origin if theirs else None
        if theirs is None or theirs.content() != was.content():
            after = [theirs.written] if theirs else []
            changes = diff.changes({"roles": [was.written]}, {"roles": after})
            form_data = merged(was, mine, theirs) if theirs else mine.as_new()
            return Edit(form_data, outdated=True, changes=changes)
        return Edit(replace(mine, origin=self.index))

    def whole_script(self, edit: Edit, now: Version) -> FormData:
        cast, role = list(now.form_data.lists["roles"]), edit.form_data
        if self.index is not None:
            cast[self.index] = role
        elif any(each.values["code"] == role.values["code"] for each in cast):
            cast.append(replace(role, values=role.values | {"code": ""}))  # It gets a free id.
        else:
            cast.append(role)
        return replace(now.form_data, lists=now.form_data.lists | {"roles": cast})

    def next_url(self) -> str:
        if "_back" in self.request.POST or "_publish" in self.request.POST:
            return frame.script_url(self.script)
        roles = list(self.script.roles.values_list("pk", flat=True))
        role = roles[-1 if self.index is None else self.index]
        return reverse("admin:scripts_app_role_change", args=[role])

    def page(self, now: Version, refused: Edit | None = None) -> HttpResponse:
        form_data = refused.form_data if refused else now.form_data.lists["roles"][self.index or 0]
        path = ("roles", -1 if self.index is None else self.index)
        layout, whole = Layout(now.form_data, self.script.pictures), Anchor()
        layout.places[path] = whole
        parts = layout.parts(form_data, BOOK_COLUMNS, whole, path)
        report = self.report()
        findings = [each for each in report.findings if each.finding.path[:2] == path]
        reviews = [each for each in report.reviews if each.path[:2] == path]
        notes = waivers.notes_on(findings, now.document, self.request.POST)
        waivers.pin(notes, layout.places)
        return self.render(
            "role/edit",
            now,
            refused,
            title=heading(form_data),
            index=self.index,
            cast=self.script.roles.only("script", "code", "name"),
            is_culprit=form_data.values["code"] in now.form_data.values["truth_culprits"],
            whole=whole,
            parts=parts,
            notes=notes,
            reviews=waivers.asked(reviews, refused.answers if refused else {}),
        )


@admin.register(Role)
class RoleAdmin(ModelAdmin):  # type: ignore[misc]
    """To see or change a role is to see or change its script, on whose page roles come and go."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("scripts_app.view_script") or frame.may_edit(request)

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return frame.may_edit(request)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("scripts_app.delete_script")

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:scripts_app_script_changelist")

    delete_view = history_view = add_view = changelist_view

    def change_view(self, request: HttpRequest, object_id: str, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            frame.require(frame.may_edit(request))
            unpack(request)
            base = opened_from(request)
            if base is None:
                raise Http404
            index = whole_number(request.POST, "_role")
            return RoleEditor(request, self, base.script, index).save(Version.of(base))
        frame.require(self.has_view_permission(request))
        role = self.get_object(request, object_id)
        if role is None:
            raise Http404
        index = list(role.script.roles.values_list("pk", flat=True)).index(role.pk)
        return RoleEditor(request, self, role.script, index).show()

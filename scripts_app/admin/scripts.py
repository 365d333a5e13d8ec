"""The list of scripts, and the routes to each script's pages."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from scripts_app.admin import frame, history, import_export
from scripts_app.admin.editing import Version, opened_from
from scripts_app.admin.posting import unpack
from scripts_app.admin.script_page import NOTHING, ScriptEditor
from scripts_app.format.schema import GENRES, label_of
from scripts_app.models import Script


@admin.register(Script)
class ScriptAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["title", "meta_id", "genre", "role_count", "state", "updated_at"]
    search_fields = ["meta_title", "meta_id"]
    ordering = ["-updated_at"]
    list_per_page = 50
    custom_urls = (
        ("import/", "scripts_app_script_import", import_export.upload),
        ("<script_id>/export/", "scripts_app_script_export", import_export.download),
        ("<script_id>/zip/", "scripts_app_script_zip", import_export.download_zip),
        ("<script_id>/revert/", "scripts_app_script_revert", history.revert),
        ("<script_id>/duplicate/", "scripts_app_script_duplicate", history.duplicate),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Script]:
        scripts: QuerySet[Script] = super().get_queryset(request).defer("as_written")
        return scripts.annotate(role_count=Count("roles")).prefetch_related("live")

    @admin.display(description=_("Script title"), ordering="meta_title")
    def title(self, script: Script) -> str:
        return str(script)

    @admin.display(description=_("Genre"), ordering="meta_genre")
    def genre(self, script: Script) -> str:
        return label_of(script.meta_genre, GENRES)

    @admin.display(description=_("Number of roles"), ordering="role_count")
    def role_count(self, script: Any) -> Any:
        return script.role_count

    @admin.display(description=_("Publication"), ordering="live__number")
    def state(self, script: Script) -> str:
        context = {"original": script, "state": frame.state_of(script)}
        return render_to_string("scripts_app/state.html", context)

    def add_view(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        frame.require(self.has_add_permission(request) and frame.may_edit(request))
        editor = ScriptEditor(request, self, Script())
        if request.method != "POST":
            return editor.show()
        unpack(request)
        return editor.save(NOTHING)

    def change_view(self, request: HttpRequest, object_id: str, **kwargs: Any) -> HttpResponse:
        frame.require(self.has_view_or_change_permission(request))
        editor = ScriptEditor(request, self, frame.script_or_404(object_id))
        if request.method != "POST":
            return editor.show()
        frame.require(frame.may_edit(request))
        unpack(request)
        base = opened_from(request)
        if base is None:
            raise Http404
        if base.script_id != editor.script.pk:
            raise BadRequest("_base is a version of another script.")
        return editor.save(Version.of(base))

    def history_view(self, request: HttpRequest, object_id: str, **kwargs: Any) -> HttpResponse:
        frame.require(self.has_view_or_change_permission(request))
        return history.versions(request, frame.script_or_404(object_id), self)

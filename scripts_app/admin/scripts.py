"""The list of scripts, and a script's page."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from scripts_app.admin import transfer
from scripts_app.admin.forms import ScriptForm
from scripts_app.admin.inlines import INLINES
from scripts_app.admin.parts import PartAdminMixin, unpack
from scripts_app.admin.tabs import FIELDSETS, tabs_of
from scripts_app.casting import follow_new_culprit, follow_renamed_roles
from scripts_app.drafts import document_of
from scripts_app.format.schema import GENRES, SCRIPT
from scripts_app.hostable import hosting_faults
from scripts_app.models import Role, Script
from scripts_app.playable import playable


@admin.register(Script)
class ScriptAdmin(PartAdminMixin, ModelAdmin):  # type: ignore[misc]
    group = SCRIPT
    form = ScriptForm
    fieldsets = FIELDSETS
    inlines = INLINES
    list_display = ["title", "meta_id", "genre", "role_count", "live_number", "updated_at"]
    search_fields = ["meta_title", "meta_id"]
    ordering = ["-updated_at"]
    warn_unsaved_form = True
    custom_urls = (
        ("import/", "scripts_app_script_import", transfer.upload),
        ("<script_id>/export/", "scripts_app_script_export", transfer.download),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Script]:
        scripts: QuerySet[Script] = super().get_queryset(request).defer("as_written")
        return scripts.annotate(role_count=Count("roles"), live_number=F("live__number"))

    @admin.display(description=_("Script title"), ordering="meta_title")
    def title(self, script: Script) -> str:
        return str(script)

    @admin.display(description=_("Genre"), ordering="meta_genre")
    def genre(self, script: Script) -> str:
        return str(GENRES.get(script.meta_genre, script.meta_genre))

    @admin.display(description=_("Number of roles"), ordering="role_count")
    def role_count(self, script: Any) -> Any:
        return script.role_count

    @admin.display(description=_("Publication"), ordering="live_number")
    def live_number(self, script: Any) -> str:
        if script.live_number is None:
            return gettext("Draft only")
        return gettext("Revision %(number)s is live") % {"number": script.live_number}

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        unpack(request)
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **kwargs: Any
    ) -> Any:
        tabs = tabs_of(context["adminform"], context["inline_admin_formsets"])
        context |= {
            "script_tabs": tabs,
            "tab_at_fault": next((tab.id for tab in tabs if tab.has_errors), ""),
            "show_save_and_add_another": False,
        }
        if context["original"]:
            # Read afresh: a refused form has already put its values on the instance.
            saved = Script.objects.get(pk=context["original"].pk)
            document = document_of(saved)
            context |= {
                "live": saved.live,
                "draft_is_live": saved.live and saved.live.document == document,
                "hosting_faults": list(hosting_faults(document)),
                "asides": playable(document).asides,
            }
        return super().render_change_form(request, context, **kwargs)

    def save_related(
        self, request: HttpRequest, form: ScriptForm, formsets: list[Any], change: bool
    ) -> None:
        super().save_related(request, form, formsets, change)
        cast = [row for each in formsets if each.model is Role for row in each.initial_forms]
        follow_renamed_roles(
            form.instance,
            {row.initial["code"]: row.instance.code for row in cast if "code" in row.changed_data},
        )
        if "truth_culprit" in form.changed_data:
            follow_new_culprit(form.instance)

    def response_change(self, request: HttpRequest, obj: Script) -> Any:
        """Django has checked the permission to change, and saved the page, before this."""
        if "_publish" not in request.POST:
            return super().response_change(request, obj)
        transfer.publish_saved_draft(request, obj, self)
        return redirect("admin:scripts_app_script_change", obj.pk)

    def response_post_save_add(self, request: HttpRequest, obj: Script) -> HttpResponse:
        return redirect("admin:scripts_app_script_change", obj.pk)

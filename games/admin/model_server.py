"""The model server's one page, for administrators. The key goes in and never comes out."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.html import escape
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from unfold.admin import ModelAdmin
from unfold.decorators import action
from unfold.widgets import (
    UnfoldAdminPasswordWidget,
    UnfoldAdminTextareaWidget,
    UnfoldBooleanWidget,
)

from games.ai import client
from games.ai.providers import PRINTABLE_ASCII, PROVIDERS, base_of, is_plain_address
from games.ai.settings import ROLE, TURN
from games.models import KEY_IS_LOST, ModelServer
from games.services.evaluation import trial_turn
from rules.common.admin import DashboardItem
from rules.common.translation import word
from rules.engines.core.wording import Refused

TEMPLATES = {"role_template": ROLE, "turn_template": TURN}
# The site decides these.
OWN_FIELDS = (
    "model",
    "messages",
    "stream",
    "response_format",
    "max_tokens",
    "max_completion_tokens",
)


class ModelServerForm(forms.ModelForm[ModelServer]):
    # Not the model's field, so that the form never holds the stored value.
    new_key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=1000,
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text=_("It is never shown again. A server on your own machine may need none."),
    )
    forget_key = forms.BooleanField(
        label=_("Remove the saved key"), required=False, widget=UnfoldBooleanWidget
    )

    class Meta:
        widgets = {
            "extra_body": UnfoldAdminTextareaWidget({"rows": 2}),
            "role_template": UnfoldAdminTextareaWidget({"rows": 10}),
            "turn_template": UnfoldAdminTextareaWidget({"rows": 5}),
        }
        help_texts = {
            "role_template": _(
                "$briefing is who the seat is and what it knows. $language is the table's language."
            ),
            "turn_template": _(
                "$log is what the seat has seen and heard. $actions is what it may do now."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, template in TEMPLATES.items():
            self.initial[name] = self.initial.get(name) or template.default
        if self.instance.key:
            self.fields["new_key"].help_text = _("A key is saved. Leave this empty to keep it.")

    def clean_base_url(self) -> str:
        url = base_of(self.cleaned_data["base_url"])
        if url and not is_plain_address(url):
            raise forms.ValidationError(
                _("Give an address that begins with http:// or https://, with no key or ? in it.")
            )
        return url

    def clean_new_key(self) -> str:
        key: str = self.cleaned_data["new_key"]
        if not PRINTABLE_ASCII.fullmatch(key):
            raise forms.ValidationError(
                _("A key has no spaces or full-width characters. Copy it again.")
            )
        return key

    def clean_extra_body(self) -> dict[str, Any]:
        fields = self.cleaned_data["extra_body"] or {}
        if not isinstance(fields, dict) or not _is_storable(fields):
            raise forms.ValidationError(_('Give one JSON object, such as {"temperature": 0.7}.'))
        if taken := [name for name in OWN_FIELDS if name in fields]:
            raise forms.ValidationError(_("The site sets %(name)s itself.") % {"name": taken[0]})
        return fields

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        self._fill_in_provider()
        if (data.get("answer_tokens") or 0) * 2 > data.get("context_tokens", float("inf")):
            self.add_error("answer_tokens", _("The answer may take half of the context at most."))
        for name in ("base_url", "model"):
            if data.get("enabled") and data.get(name) == "":
                self.add_error(name, _("This is needed before the model can be used."))
        for name in TEMPLATES:
            if data.get(name):
                self._clean_template(name)
        self._clean_kept_key()

    def save(self, commit: bool = True) -> ModelServer:
        if self.cleaned_data["new_key"] or self.cleaned_data["forget_key"]:
            self.instance.key = self.cleaned_data["new_key"]
        return super().save(commit)

    def _fill_in_provider(self) -> None:
        """A new choice of provider replaces whatever was not typed along with it."""
        data = self.cleaned_data
        if not (provider := PROVIDERS.get(data.get("provider", ""))):
            return
        is_new = "provider" in self.changed_data
        for name in ("base_url", "model", "extra_body", "context_tokens"):
            if data.get(name) == "" or (is_new and data.get(name) == getattr(self.instance, name)):
                data[name] = getattr(provider, name)
        if is_new and not self.instance.base_url:
            data["enabled"] = True

    def _clean_template(self, name: str) -> None:
        text, template = self.cleaned_data[name].replace("\r\n", "\n"), TEMPLATES[name]
        try:
            template.check(text)
        except Refused as refusal:
            self.add_error(name, word(refusal.text))
        else:
            self.cleaned_data[name] = "" if text == template.default else text

    def _clean_kept_key(self) -> None:
        """Sending a saved key to another server would be a way to read it."""
        data, saved = self.cleaned_data, self.instance
        kept = saved.encrypted_key and data.get("new_key") == "" and not data["forget_key"]
        url = data.get("base_url", saved.base_url)
        if kept and urlsplit(url)[:2] != urlsplit(saved.base_url)[:2]:
            self.add_error(
                "new_key", _("The server has changed. Enter its key, or remove the saved one.")
            )


def _is_storable(fields: dict[str, Any]) -> bool:
    """Python reads NaN, NUL and half a surrogate pair as JSON, and databases do not."""
    try:
        return b"\\u0000" not in json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        return False


KEY_REFUSED = _("The server refused the key.")
ADVICE_BY_STATUS = {
    401: KEY_REFUSED,
    403: KEY_REFUSED,
    404: _("The server knows no such address or model. Check the base URL and the model name."),
}
ADVICE = {
    client.TIMEOUT: _("The server did not answer within the time limit."),
    client.RATE_LIMITED: _("The server is limiting requests, or the account has run out."),
    client.SERVER_ERROR: _("The server answered with an error."),
    client.UNREACHABLE: _("The server cannot be reached. Check the base URL, and that it is up."),
    client.BAD_ANSWER: _("The server answered, but not with a legal move in JSON."),
    client.GUARDED: _("The model answered, but the guard stopped each of its lines."),
    client.TOKEN_CAP: _("The token cap is too low for one turn."),
    client.NO_BALANCE: _("The account has no credit left. Top it up with the provider."),
    client.ANSWER_CUT: _(
        "The model used up its answer's tokens. Turn its thinking off, or raise the answer size."
    ),
    client.PROMPT_CUT: _(
        "The server's context is too small for one turn. For Ollama, raise OLLAMA_CONTEXT_LENGTH."
    ),
}


@admin.register(ModelServer)
class ModelServerAdmin(ModelAdmin):  # type: ignore[misc]
    form = ModelServerForm
    actions_submit_line = ["test_connection"]
    warn_unsaved_form = True

    def get_fieldsets(self, request: HttpRequest, obj: ModelServer | None = None) -> Any:
        keys = ["new_key", "forget_key"] if obj and obj.encrypted_key else ["new_key"]
        sent = _("This server is sent the secrets of the game, and what players type in it.")
        restore = _("Empty a template to get the default back.")
        server = {
            "fields": ["enabled", "provider", *keys, "base_url", "model"],
            "description": sent,
        }
        if settings.AI_URL:
            fixed = _("TABLESIDE_AI_URL and TABLESIDE_AI_MODEL have set up %(model)s at %(url)s.")
            named = escape(fixed % {"model": settings.AI_MODEL, "url": settings.AI_URL})
            server = {"fields": [], "description": named}
        limits = ["time_limit", "context_tokens", "answer_tokens", "token_cap", "extra_body"]
        return [
            (None, server),
            (_("Limits on the model"), {"fields": limits}),
            (
                _("Prompt templates"),
                {"fields": ["role_template", "turn_template"], "description": restore},
            ),
        ]

    def has_change_permission(self, request: HttpRequest, obj: ModelServer | None = None) -> bool:
        return bool(request.user.is_superuser)

    has_view_permission = has_module_permission = has_change_permission

    def has_add_permission(self, request: HttpRequest, obj: ModelServer | None = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if not self.has_change_permission(request):
            return super().changelist_view(request, extra_context)
        server, _created = ModelServer.objects.get_or_create()
        return redirect("admin:games_modelserver_change", server.pk)

    @method_decorator(sensitive_post_parameters("new_key"))
    def changeform_view(
        self,
        request: HttpRequest,
        object_id: Any = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> Any:
        only_save = {"show_save_and_continue": False}
        if request.method == "GET" and self.has_change_permission(request) and any(lost_keys()):
            messages.error(request, KEY_IS_LOST)
        response = super().changeform_view(request, object_id, form_url, only_save)
        # Only now has the save committed. Waiting inside it would lock every table out of SQLite.
        if getattr(request, "wants_model_test", False):
            _report_connection(request, ModelServer.active() or ModelServer.objects.get())
        return response

    def response_change(self, request: HttpRequest, obj: ModelServer) -> HttpResponse:
        messages.success(request, _("The model's settings are saved."))
        return redirect(request.path)

    @action(description=_("Save and test connection"))  # type: ignore[untyped-decorator]
    def test_connection(self, request: Any, obj: ModelServer) -> None:
        request.wants_model_test = True


def lost_keys() -> Iterator[DashboardItem]:
    """For the front page."""
    for server in () if settings.AI_URL else ModelServer.objects.all():
        if server.has_lost_key:
            url = reverse("admin:games_modelserver_change", args=[server.pk])
            yield DashboardItem("error", str(_("Key needed")), str(server), str(KEY_IS_LOST), url)


def _report_connection(request: HttpRequest, server: ModelServer) -> None:
    if server.has_lost_key:
        # The page that follows says so.
        return
    if not (server.base_url and server.model):
        messages.error(request, _("Give a base URL and a model name first."))
        return
    trial = trial_turn(server.settings)
    if trial.trouble:
        advice = ADVICE_BY_STATUS.get(trial.status or 0, ADVICE[trial.trouble])
        messages.error(request, f"{advice} (HTTP {trial.status})" if trial.status else advice)
    else:
        figures = {"seconds": f"{trial.seconds:.1f}", "tokens": trial.tokens}
        report = _("Connected. The model played a turn in %(seconds)s s, using %(tokens)s tokens.")
        messages.success(request, report % figures)

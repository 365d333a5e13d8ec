"""Webhook addresses and their log, for administrators alone."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin
from unfold.decorators import action
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldBooleanWidget

from games.ai.providers import PRINTABLE_ASCII, is_plain_address
from games.webhooks import events, sending
from games.webhooks.models import Cause, EventType, WebhookAddress, WebhookDelivery
from rules.common.admin import DashboardItem

LOG = "admin:games_webhookdelivery_changelist"
CHOOSABLE = [event for event in EventType if event != EventType.TEST]
SWITCHED_OFF = _("Nothing is sent to an address while it is switched off.")
# About a quarter of an hour of them.
FAILURES_WORTH_A_NOTICE = 5


class ForAdministrators(ModelAdmin):  # type: ignore[misc]
    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return bool(request.user.is_superuser)

    has_module_permission = has_add_permission = has_view_permission
    has_change_permission = has_delete_permission = has_view_permission


class AddressForm(forms.ModelForm[WebhookAddress]):
    events = forms.MultipleChoiceField(
        label=_("Events to send"),
        choices=lambda: [(event.value, f"{event.label} · {event.value}") for event in CHOOSABLE],
        initial=[event.value for event in CHOOSABLE],
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )
    new_secret = forms.BooleanField(
        label=_("Make a new signing secret"),
        required=False,
        widget=UnfoldBooleanWidget,
        help_text=_("The old one stops at once. Tries fail until the receiver has the new one."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            self.initial.pop("events", None)

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        base, _mark, query = url.partition("?")
        if not (is_plain_address(base) and PRINTABLE_ASCII.fullmatch(query)) or "#" in query:
            raise forms.ValidationError(
                _(
                    "Give an address that begins with http:// or https://, "
                    "with no password, #, spaces or Chinese characters in it."
                )
            )
        return url

    def save(self, commit: bool = True) -> WebhookAddress:
        if self.cleaned_data["new_secret"] or not self.instance.pk:
            self.instance.make_secret()
        return super().save(commit)


@admin.register(WebhookAddress)
class AddressAdmin(ForAdministrators):
    form = AddressForm
    list_display = ["address", "chosen", "enabled", "log"]
    readonly_fields = ["signing_secret"]
    actions = None
    actions_submit_line = ["send_test"]
    warn_unsaved_form = True

    def get_fields(self, request: HttpRequest, obj: WebhookAddress | None = None) -> list[str]:
        return ["url", "events", "enabled", *(["signing_secret", "new_secret"] if obj else [])]

    @admin.display(description=_("Receiver's address"))
    def address(self, address: WebhookAddress) -> str:
        return str(address)

    @admin.display(description=_("Events to send"))
    def chosen(self, address: WebhookAddress) -> str:
        labels = [str(event.label) for event in CHOOSABLE if event in address.events]
        return str(_("Every event")) if len(labels) == len(CHOOSABLE) else " · ".join(labels)

    @admin.display(description=_("Webhook log"))
    def log(self, address: WebhookAddress) -> str:
        waiting = address.deliveries.exclude(next_try_at=None).count()
        text = _("Open the log (%(count)s waiting)") % {"count": waiting}
        return format_html('<a class="button" href="{}">{}</a>', _log_of(address), text)

    @admin.display(description=_("Signing secret"))
    def signing_secret(self, address: WebhookAddress) -> str:
        if not (secret := address.secret):
            return format_html('<p class="note note-error">{}</p>', Cause.NO_SECRET.label)
        return format_html(
            '<details><summary>{}</summary><code class="break-all">{}</code></details>',
            _("Show the secret with which the receiver checks each request"),
            secret,
        )

    @action(description=_("Save and send a test event"))  # type: ignore[untyped-decorator]
    def send_test(self, request: Any, address: WebhookAddress) -> None:
        if address.enabled:
            events.send_test(address)
            request.sent_test = True
        else:
            messages.warning(request, SWITCHED_OFF)

    def response_add(self, request: HttpRequest, obj: WebhookAddress, *args: Any) -> HttpResponse:
        messages.success(request, _("The address is saved. Give its receiver the signing secret."))
        return redirect("admin:games_webhookaddress_change", obj.pk)

    def response_change(self, request: HttpRequest, obj: WebhookAddress) -> Any:
        if getattr(request, "sent_test", False):
            messages.success(request, _("The test event is on its way. Reload to see how it went."))
            return redirect(_log_of(obj))
        if "new_secret" in request.POST:
            return self.response_add(request, obj)
        return super().response_change(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts the log. Django would list each of its rows."""
        counts = {
            self.opts.verbose_name_plural: len(objs),
            _("Webhook log"): WebhookDelivery.objects.filter(address__in=objs).count(),
        }
        return [str(address) for address in objs], counts, set(), []


@admin.register(WebhookDelivery)
class DeliveryAdmin(ForAdministrators):
    list_display = ["event", "happened", "address", "state", "tries", "next_try", "why", "again"]
    list_filter = ["status", "event", "address"]
    list_select_related = ["address"]
    search_fields = ["=message_id", "body"]
    ordering = ["-id"]
    actions = ["resend_chosen"]
    fields = readonly_fields = [*list_display, "message_id", "payload"]

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    has_change_permission = has_add_permission

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.resend_one))
        resend = path("<int:object_id>/resend/", view, name="games_webhookdelivery_resend")
        return [resend, *super().get_urls()]

    @admin.display(description=pgettext_lazy("webhook", "Happened at"), ordering="created_at")
    def happened(self, delivery: WebhookDelivery) -> str:
        return _time(delivery.created_at)

    @admin.display(description=pgettext_lazy("webhook", "Status"), ordering="status")
    def state(self, delivery: WebhookDelivery) -> str:
        kind = {"delivered": "good", "pending": "warning", "failed": "error"}[delivery.status]
        return format_html(
            '<span class="tag tag-{}">{}</span>', kind, delivery.get_status_display()
        )

    @admin.display(description=_("Next try"))
    def next_try(self, delivery: WebhookDelivery) -> str:
        if delivery.next_try_at is None:
            return "-"
        if not delivery.address.enabled:
            return str(_("Once the address is switched on"))
        return _time(delivery.next_try_at)

    @admin.display(description=_("Last answer"))
    def why(self, delivery: WebhookDelivery) -> str:
        status = f"HTTP {delivery.http_status}" if delivery.http_status else ""
        return " · ".join(filter(None, [status, delivery.get_cause_display()])) or "-"

    @admin.display(description=_("Resend"))
    def again(self, delivery: WebhookDelivery) -> str:
        """Both pages are already a form, with a CSRF token."""
        url = reverse("admin:games_webhookdelivery_resend", args=[delivery.pk])
        button = (
            '<button type="submit" class="button whitespace-nowrap" formaction="{}">{}</button>'
        )
        return format_html(button, url, _("Resend"))

    @admin.display(description=_("What is sent"))
    def payload(self, delivery: WebhookDelivery) -> str:
        spaced = json.dumps(json.loads(delivery.body), ensure_ascii=False, indent=2)
        return format_html('<pre class="whitespace-pre-wrap break-all">{}</pre>', spaced)

    def resend_one(self, request: HttpRequest, object_id: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        delivery = get_object_or_404(WebhookDelivery, pk=object_id)
        self.resend_chosen(request, WebhookDelivery.objects.filter(pk=delivery.pk))
        return redirect(_log_of(delivery.address))

    @admin.action(description=_("Resend the selected events"), permissions=["view"])
    def resend_chosen(self, request: HttpRequest, chosen: QuerySet[WebhookDelivery]) -> None:
        if chosen.filter(address__enabled=False).exists():
            messages.warning(request, SWITCHED_OFF)
        count = sending.resend(chosen)
        messages.success(request, _("Events queued again: %(count)s.") % {"count": count})


def failing_addresses() -> Iterator[DashboardItem]:
    """For the front page. An address is left out once a later event has got through."""
    for address in WebhookAddress.objects.filter(enabled=True):
        tried = address.deliveries.filter(status=WebhookDelivery.Status.DELIVERED)
        since = tried.order_by("-id").values_list("id", flat=True).first() or 0
        stuck = address.deliveries.filter(id__gt=since, failures__gte=FAILURES_WORTH_A_NOTICE)
        state = str(_("Not getting through"))
        if not address.secret:
            url = reverse("admin:games_webhookaddress_change", args=[address.pk])
            yield DashboardItem("error", state, str(address), str(Cause.NO_SECRET.label), url)
        elif latest := stuck.order_by("-id").first():
            cause = latest.get_cause_display()
            yield DashboardItem("warning", state, str(address), cause, _log_of(address))


def _log_of(address: WebhookAddress) -> str:
    return f"{reverse(LOG)}?address__id__exact={address.pk}"


def _time(moment: datetime) -> str:
    shown = f"{timezone.localtime(moment):%m-%d %H:%M:%S}"
    return format_html('<span class="whitespace-nowrap">{}</span>', shown)

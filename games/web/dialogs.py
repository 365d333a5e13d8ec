"""The DM's dialogs: one seat, the table's options, and the address in its QR codes."""

from urllib.parse import urlsplit

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from games.addresses import ADDRESS_COOKIE, address_choices, base_url_for_phones
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.table import Table
from games.reads.view import Projection
from games.seasons import roster
from games.services import seating, sessions
from games.web.pages import render_macro
from games.web.permissions import at_table, done, refused
from rules.common.forms import option_fields
from rules.common.translation import word

ADDRESS_COOKIE_SECONDS = 365 * 24 * 3600


@require_http_methods(["GET", "POST"])
@at_table
def seat(request: HttpRequest, access: Access, page: str, number: int) -> HttpResponse:
    view = project_for(access)
    if not 1 <= number <= len(view.seats):
        raise Http404
    seat_id = list(view.seats)[number - 1]
    match request.POST.get("do"):
        case "rename":
            seating.rename(access.session_id, seat_id, request.POST.get("name", ""))
        case "move":
            seating.move(access.session_id, seat_id, request.POST.get("to", ""))
        case "free":
            seating.free(access.session_id, seat_id)
        case "reissue":
            # A latecomer's phone is never asked for a name, so the one typed here is kept.
            if (name := request.POST.get("name")) and name != view.seats[seat_id].name:
                seating.rename(access.session_id, seat_id, name)
                view = project_for(access)
            path = reverse("join", args=[seating.reissue(access.session_id, seat_id)])
            return _dialog("seat_link", view, seat_id, base_url_for_phones(request) + path)
        case _:
            return _dialog("seat_dialog", view, seat_id, view, roster.names(request.user.pk or 0))
    return done()


def _dialog(macro: str, view: Projection, seat_id: str, *more: object) -> HttpResponse:
    return HttpResponse(
        render_macro("dialogs.jinja", macro, view.worder, view.seats[seat_id], *more)
    )


@require_http_methods(["GET", "POST"])
@at_table
def options(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    table = Table.read(access.session_id)
    kind = type(table.options)
    names = [name for name in kind.model_fields if table.engine.option_matters(name)]
    posted = request.POST if request.method == "POST" else None
    form = forms.Form(posted, initial=table.options.model_dump(), label_suffix="")
    form.fields = option_fields(kind, names)
    if form.is_valid():
        sessions.set_options(access.session_id, form.cleaned_data)
        return done()
    if form.is_bound:
        return refused(
            "\n".join(f"{form[key].label}: {form.errors[key][0]}" for key in form.errors)
        )
    groups: dict[str, list[forms.BoundField]] = {}
    for name, field in zip(names, form, strict=True):
        groups.setdefault(word(kind.about(name).group), []).append(field)
    return render(request, "games/dm/options.html", {"groups": list(groups.items())})


@require_http_methods(["GET", "POST"])
@at_table
def address(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    choices = address_choices(request)
    if request.method == "GET":
        context = {"choices": choices, "current": urlsplit(base_url_for_phones(request)).hostname}
        return render(request, "games/dm/address.html", context)
    chosen = request.POST.get("address", "")
    if chosen and chosen not in choices:
        return refused(_("The server does not have that address now."))
    # The page's stream keeps the address that it was opened with.
    response = HttpResponseClientRefresh()
    response.set_cookie(
        ADDRESS_COOKIE, chosen, max_age=ADDRESS_COOKIE_SECONDS, httponly=True, samesite="Lax"
    )
    return response

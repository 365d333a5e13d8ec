"""Rate limits on wrong room codes, wrong passwords, and a seat's writes.

Only wrong tries count, so a crowd at one address gets in. Past the limit a try is not looked at,
so a right one gets the same answer as a wrong one.
"""

import math
from typing import Any

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from games.addresses import address_of
from games.middleware.headers import Handler
from games.middleware.responses import refusal
from games.ratelimit.counters import RateCounter
from games.reads.access import Access
from games.tokens import digest, new_token
from games.web.permissions import seat_token
from rules.common.api.headers import bearer_token
from rules.common.api.idempotency import KEY_HEADER
from rules.engines.core.actors import DM

ROOM_CODE_ROUTES = {"r/", "r/<str:code>/", "api/v1/rooms/<str:code>/"}
JOIN_LINK_ROUTE = "join/<str:secret>/"
SIGN_IN_ROUTES = {"login/", "admin/login/"}
PASSWORD_CHANGE_ROUTES = {"password/", "admin/password_change/"}
DEVICE_COOKIE = "device"
DAY = 24 * 3600
DEVICE_SECONDS = 365 * DAY


class LimitGuesses:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        attempt: _Attempt | None = getattr(request, "limited_attempt", None)
        return attempt.judge(response) if attempt else response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.route
        attempt: _Attempt
        if route in ROOM_CODE_ROUTES:
            attempt = _RoomCode(request)
        elif route == JOIN_LINK_ROUTE:
            attempt = _JoinLink(request)
        elif route in SIGN_IN_ROUTES and request.method == "POST":
            attempt = _SignIn(request)
        elif route in PASSWORD_CHANGE_ROUTES and request.method == "POST":
            attempt = _PasswordChange(request)
        else:
            return None
        if turned_away := attempt.bar():
            return turned_away
        vars(request)["limited_attempt"] = attempt
        return None


class _RoomCode:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        rates = settings.WRONG_ROOM_CODES_A_DAY, settings.WRONG_ROOM_CODES
        self.counters = [RateCounter("room", address_of(request), rate) for rate in rates]

    def bar(self) -> HttpResponse | None:
        message = _(
            "Too many wrong room codes have come from this network. "
            "Scan the table's QR code, or try again in %(minutes)s min."
        )
        return _bar(self.request, self.counters, message)

    def judge(self, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 404:
            for counter in self.counters:
                counter.add(self.request)
        return response


class _JoinLink(_RoomCode):
    """A good link is never barred: it is a seat's QR code, and too long to be guessed."""

    def bar(self) -> None:
        return None

    def judge(self, response: HttpResponseBase) -> HttpResponseBase:
        return (response.status_code == 404 and super().bar()) or super().judge(response)


class _SignIn:
    """No counter that others can fill bars a device that has signed in, or another address."""

    def __init__(self, request: HttpRequest) -> None:
        self.request, address = request, address_of(request)
        # As the form reads it, so that no other spelling gets a counter of its own.
        typed = AuthenticationForm().fields["username"].to_python(request.POST.get("username"))
        self.account = digest(str(typed))
        self.device = request.get_signed_cookie(DEVICE_COOKIE, "", self.account, DEVICE_SECONDS)
        pair = f"{self.account} {address}"
        self.siege = RateCounter("account", self.account, settings.WRONG_PASSWORDS_FOR_AN_ACCOUNT)
        self.under_siege = RateCounter("sign-in", pair, settings.WRONG_PASSWORDS_UNDER_SIEGE)
        self.counters = (
            [RateCounter("device", self.device, settings.WRONG_PASSWORDS)]
            if self.device
            else [
                RateCounter("sign-in", address, settings.WRONG_PASSWORDS_AT_AN_ADDRESS),
                RateCounter("sign-in", pair, settings.WRONG_PASSWORDS),
            ]
        )

    def bar(self) -> HttpResponse | None:
        message = _(
            "Too many wrong passwords. Try again in %(minutes)s min, "
            "or use a device that has signed in before."
        )
        turned_away = _bar(self.request, self.counters, message)
        if not turned_away and not self.device and self.siege.wait(self.request):
            return _bar(self.request, [self.under_siege], message)
        return turned_away

    def judge(self, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 200:
            for counter in [
                *self.counters,
                *([] if self.device else [self.siege, self.under_siege]),
            ]:
                counter.add(self.request)
        elif response.status_code == 302:
            response.set_signed_cookie(
                DEVICE_COOKIE,
                self.device or new_token(),
                salt=self.account,
                max_age=DEVICE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response


class _PasswordChange:
    """It asks for the old password, on a tablet that may have been left signed in on a table."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.counter = RateCounter("password", str(request.user.pk), settings.WRONG_PASSWORDS)

    def bar(self) -> HttpResponse | None:
        message = _("Too many wrong passwords. Try again in %(minutes)s min.")
        return _bar(self.request, [self.counter], message)

    def judge(self, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 200:
            self.counter.add(self.request)
        return response


_Attempt = _RoomCode | _SignIn | _PasswordChange


def _bar(request: HttpRequest, counters: list[RateCounter], message: str) -> HttpResponse | None:
    for counter in counters:
        if seconds := counter.wait(request):
            return refusal(request, 429, message % {"minutes": math.ceil(seconds / 60)}, seconds)
    return None


class LimitWrites:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if (counter := getattr(request, "write_counter", None)) and _is_charged(request, response):
            counter.add(request)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or not (counter := _write_counter(request, kwargs)):
            return None
        if seconds := counter.wait(request):
            message = _("That is over the limit of %(limit)s moves a day. Ask the DM to help.")
            return refusal(request, 429, message % {"limit": counter.rate[0]}, seconds)
        vars(request)["write_counter"] = counter
        return None


def _write_counter(request: HttpRequest, route: dict[str, Any]) -> RateCounter | None:
    """The daily allowance that the request would use, if any."""
    seat_rate = settings.SEAT_WRITES_A_DAY, DAY
    if route.get("page") == "seat":
        return RateCounter("writes", digest(seat_token(request, route["session_id"])), seat_rate)
    if not request.path_info.startswith("/api/v1/sessions/"):
        return None
    if token := bearer_token(request):
        return RateCounter("writes", digest(token), seat_rate)
    if KEY_HEADER in request.headers:
        rate = settings.TOKENLESS_KEPT_ANSWERS_A_DAY, DAY
        return RateCounter("writes", address_of(request), rate)
    return None


def _is_charged(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Never for a made-up token, or enough of those would push real counts out of memory."""
    if not request.path_info.startswith("/api/"):
        return response.status_code == 204
    # Over the API a refusal may be stored too, as the answer to its idempotency key.
    bearer = getattr(request, "auth", None)
    if isinstance(bearer, Access):
        return bearer.holder != DM
    return not bearer_token(request) and response.status_code != 401

"""The API's rate limit, as a DRF throttle."""

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.addresses import address_of
from games.ratelimit.counters import RateCounter
from games.tokens import digest
from rules.common.api.headers import bearer_token


class RequestsAMinute(BaseThrottle):
    """Bad tokens are counted apart, since a table of phones with good ones may share an address."""

    def allow_request(self, request: Request, view: object) -> bool:
        token, limit = bearer_token(request), settings.API_REQUESTS_A_MINUTE
        if token is None:
            name, whose = "api-address", address_of(request)
        elif request.auth is None:
            name, whose = "api-bad-token", address_of(request)
            limit = settings.API_BAD_TOKENS_A_MINUTE
        else:
            name, whose = "api-token", digest(token)
        self.seconds = RateCounter(name, whose, (limit, 60)).add(request) if limit else 0
        return not self.seconds

    def wait(self) -> int:
        return self.seconds

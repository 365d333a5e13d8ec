"""`Idempotency-Key`: a repeated POST gets the first response again, and does nothing twice."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, cast

from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rules.common.api.headers import bearer_token

KEY_HEADER = "Idempotency-Key"
REPEAT_HEADER = "Idempotent-Replayed"
STORED_HEADERS = ("Content-Type", "ETag", "Location")
# With no token the key is the caller's only secret. This is 128 bits in Base64.
SHORTEST_SECRET_KEY = 22

Handler = Callable[..., HttpResponse]
Store = Callable[..., tuple[HttpResponse, bool]]


class IdempotencyMixin(APIView):
    # True where a POST stores nothing, such as running a scenario.
    post_only_reads = False

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # The checks come first, so a caller who has lost the right gets no stored response.
        super().initial(request, *args, **kwargs)
        post = getattr(self, "post", None)
        if post and request.method == "POST" and request.headers.get(KEY_HEADER):
            vars(self)["post"] = partial(self._post_once, post)

    def digest_of(self, request: Request) -> str:
        """What tells a repeat from another request with the same key."""
        return _digest_of(request)

    def _post_once(self, post: Handler, request: Request, **kwargs: Any) -> HttpResponse:
        key, token = request.headers[KEY_HEADER], bearer_token(request) or ""
        if not token and len(key) < SHORTEST_SECRET_KEY:
            raise ValidationError(
                _("With no token, the idempotency key must be hard to guess. Send a new UUID.")
            )
        request_digest = self.digest_of(request)
        work = cache(partial(self._response_to_store, partial(post, request, **kwargs)))
        if self.post_only_reads:
            # Ahead of the transaction, which on SQLite would make every table wait.
            work()
        once = cast(Store, import_string(settings.API_IDEMPOTENCY_STORE))
        response, is_repeat = once(token, f"{request.path}\n{key}", request_digest, work)
        if is_repeat:
            response[REPEAT_HEADER] = "true"
        return response

    def _response_to_store(self, post: Handler) -> HttpResponse:
        """An error is stored too, unless it asks the caller to try again."""
        try:
            if transaction.get_connection().in_atomic_block:
                post = transaction.atomic(post)
            response = post()
        except Exception as error:
            response = self.handle_exception(error)
            if response.has_header("Retry-After"):
                raise
        if isinstance(response, Response):
            self.finalize_response(self.request, response).render()
        headers = {name: response[name] for name in STORED_HEADERS if response.has_header(name)}
        return HttpResponse(response.content, status=response.status_code, headers=headers)


def _digest_of(request: Request) -> str:
    """JSON is the same body however it is spaced or ordered."""
    body = request.body
    with suppress(ValueError, RecursionError):
        body = json.dumps(json.loads(body), sort_keys=True).encode()
    head = [sorted(request.query_params.lists()), request.headers.get("If-Match")]
    return hashlib.sha256(json.dumps(head).encode() + body).hexdigest()

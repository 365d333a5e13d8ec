"""`Idempotency-Key`, for every POST."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle

from games.api.authentication import token_of
from games.api.permissions import only_reads
from games.services import idempotency
from games.services.idempotency import StoredResponse

if TYPE_CHECKING:
    # That module imports this one, by way of the settings.
    from rest_framework.views import APIView

RETRY_HEADER = "Idempotency-Key"
REPLAYED_HEADER = "Idempotent-Replayed"
KEPT_HEADERS = ("Content-Type", "ETag", "Location")
# With no token the key is the caller's only secret. This is 128 bits in Base64.
SHORTEST_SECRET_KEY = 22

Handler = Callable[..., HttpResponse]


class Replays(BaseThrottle):
    """It throttles nothing: this is DRF's one site-wide hook between permissions and the handler.

    So a caller who has lost the token or the right gets no replay.
    """

    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method == "POST" and request.headers.get(RETRY_HEADER) and hasattr(view, "post"):
            view.post = partial(_post_once, view, view.post)
        return True


def _post_once(view: "APIView", post: Handler, request: Request, **kwargs: Any) -> HttpResponse:
    key, token = request.headers[RETRY_HEADER], token_of(request)
    if not token and len(key) < SHORTEST_SECRET_KEY:
        message = _("With no token, the idempotency key must be hard to guess. Send a new UUID.")
        raise ValidationError(message)
    request_digest = _digest_of(request)

    @cache
    def work() -> StoredResponse:
        return _answer(view, partial(post, request, **kwargs))

    if only_reads(view, "POST"):
        # Ahead of the transaction, which on SQLite would make every table wait.
        work()
    answer, replayed = idempotency.once(token, f"{request.path}\n{key}", request_digest, work)
    headers = answer.headers | ({REPLAYED_HEADER: "true"} if replayed else {})
    return HttpResponse(answer.body, status=answer.status, headers=headers)


def _answer(view: "APIView", post: Handler) -> StoredResponse:
    """A refusal is an answer too, unless it asks the caller to try again."""
    try:
        if transaction.get_connection().in_atomic_block:
            post = transaction.atomic(post)
        response = post()
    except Exception as error:
        response = view.handle_exception(error)
        if response.has_header("Retry-After"):
            raise
    if isinstance(response, Response):
        view.finalize_response(view.request, response).render()
    headers = {name: response[name] for name in KEPT_HEADERS if response.has_header(name)}
    return StoredResponse(response.status_code, headers, response.content)


def _digest_of(request: Request) -> str:
    """JSON is the same body however it is spaced or ordered."""
    body = request.body
    with suppress(ValueError, RecursionError):
        body = json.dumps(json.loads(body), sort_keys=True).encode()
    head = [sorted(request.query_params.lists()), request.headers.get("If-Match")]
    return hashlib.sha256(json.dumps(head).encode() + body).hexdigest()

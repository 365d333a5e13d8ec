"""One signed request to a receiver, within a time limit. It uses no database."""

import asyncio
import logging
import os
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext, SSLError

from django.utils import timezone

from games.webhooks.models import Cause

logger = logging.getLogger(__name__)

# For the whole try. A client's own time-out starts again with each byte.
DEADLINE_SECONDS = 15.0
# Only the status counts. A short body is read too, so that its sender meets no broken pipe.
BODY_BYTES = 16 * 1024
BODY_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Attempt:
    # Blank if it was delivered.
    cause: str
    http_status: int | None = None


def post(url: str, secret: str, message_id: str, body: str) -> Attempt:
    if not secret:
        return Attempt(Cause.NO_SECRET)
    # Both libraries are loaded on first use, since most sites have no address.
    from standardwebhooks import Webhook

    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Tableside",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, now, body),
    }
    # Not `asyncio.run`, which would wait out a stuck name look-up.
    with closing(asyncio.new_event_loop()) as loop:
        attempt = loop.run_until_complete(_post(url, headers, body.encode()))
        loop.run_until_complete(loop.shutdown_asyncgens())
    return attempt


async def _post(url: str, headers: dict[str, str], body: bytes) -> Attempt:
    import httpx2

    # Only the registered address hears it: no proxy, and no redirect.
    async with httpx2.AsyncClient(
        trust_env=False, follow_redirects=False, timeout=None, verify=_tls_context()
    ) as client:
        try:
            request = client.build_request("POST", url, headers=headers, content=body)
            reply = await asyncio.wait_for(client.send(request, stream=True), DEADLINE_SECONDS)
        except TimeoutError:
            return Attempt(Cause.TIMEOUT)
        except (httpx2.ConnectError, httpx2.InvalidURL, UnicodeError, SSLError) as error:
            return Attempt(Cause.TLS if _is_of_tls(error) else Cause.UNREACHABLE)
        except httpx2.HTTPError:
            return Attempt(Cause.BROKEN)
        with suppress(TimeoutError, httpx2.HTTPError, SSLError):
            async with asyncio.timeout(BODY_SECONDS):
                # Raw, so that nothing is decompressed.
                async for _chunk in reply.aiter_raw():
                    if reply.num_bytes_downloaded > BODY_BYTES:
                        break
        await reply.aclose()
    cause = {2: "", 3: Cause.REDIRECT}.get(reply.status_code // 100, Cause.STATUS)
    return Attempt(cause, reply.status_code)


def _is_of_tls(error: BaseException | None) -> bool:
    while error and not isinstance(error, SSLError):
        error = error.__cause__ or error.__context__
    return error is not None


@cache
def _tls_context() -> SSLContext:
    """Reading the trusted certificates takes longer than all the rest of a try."""
    import httpx2

    context = httpx2.create_ssl_context(trust_env=False)
    # Added to the system's, so that a private authority does not shut out public receivers.
    if path := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(path)
        except OSError as error:
            logger.warning("SSL_CERT_FILE cannot be read as PEM certificates: %s", error)
    return context

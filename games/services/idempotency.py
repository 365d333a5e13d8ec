"""Doing a request's work once, and keeping its answer for a repeat.

An answer may hold tokens, so it is sealed with a key that comes from the caller's own secret.
"""

import json
import secrets
import time
import zlib
from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone

from games.models import KeptAnswer
from rules.engines.core.wording import Refused, _

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY_BYTES = 32
NONCE_BYTES = 12
SWEEP_SECONDS = 60
SWEEP_BATCH = 500

_next_sweep = 0.0


def once(
    secret: str, occasion: str, request_digest: str, work: Callable[[], HttpResponse]
) -> tuple[HttpResponse, bool]:
    """The answer, and whether it is a stored one.

    The work and its answer commit together, so a crash leaves both or neither. A racing repeat
    waits at the row's insertion until the first has committed.
    """
    _sweep_now_and_then()
    name, cipher = _name_and_cipher(secret, occasion)
    now = timezone.now()
    expiry = {"expires_at": now + timedelta(hours=settings.API_ANSWER_HOURS)}
    with transaction.atomic():
        row, is_new = KeptAnswer.objects.select_for_update().get_or_create(id=name, defaults=expiry)
        if is_new or row.expires_at <= now:
            answer = work()
            sealed = _seal(cipher, request_digest, answer)
            KeptAnswer.objects.filter(id=name).update(sealed=sealed, **expiry)
            return answer, False
    first_digest, answer = _unseal(cipher, bytes(row.sealed))
    if first_digest != request_digest:
        raise Refused(
            _("That idempotency key was already used for another request"),
            code="idempotency-key-reused",
        )
    return answer, True


def forget_expired() -> bool:
    """Delete one batch, so that no table waits for long. True if there may be more."""
    expired = KeptAnswer.objects.filter(expires_at__lte=timezone.now())
    batch = list(expired.values_list("pk", flat=True)[:SWEEP_BATCH])
    if batch:
        expired.filter(pk__in=batch).delete()
    return len(batch) == SWEEP_BATCH


def _sweep_now_and_then() -> None:
    global _next_sweep
    if time.monotonic() >= _next_sweep:
        _next_sweep = time.monotonic() + SWEEP_SECONDS
        if forget_expired():
            _next_sweep = 0


def _name_and_cipher(secret: str, occasion: str) -> tuple[str, "AESGCM"]:
    # Loaded on first use, since it takes 6 MB.
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF

    derived = HKDF(SHA256(), 2 * KEY_BYTES, None, b"kept answer").derive(
        json.dumps([secret, occasion]).encode()
    )
    return derived[:KEY_BYTES].hex(), AESGCM(derived[KEY_BYTES:])


def _seal(cipher: "AESGCM", request_digest: str, answer: HttpResponse) -> bytes:
    head = json.dumps([request_digest, answer.status_code, dict(answer.headers)]).encode()
    nonce = secrets.token_bytes(NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, zlib.compress(head + b"\n" + answer.content, 1), None)


def _unseal(cipher: "AESGCM", sealed: bytes) -> tuple[str, HttpResponse]:
    plain = zlib.decompress(cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], None))
    head, body = plain.split(b"\n", 1)
    request_digest, status, headers = json.loads(head)
    return request_digest, HttpResponse(body, status=status, headers=headers)

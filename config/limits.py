"""Rate limits, size limits and the content security policy. docs/server.md describes them."""

import sys

import environ
from csp.constants import NONE, SELF, UNSAFE_EVAL, UNSAFE_INLINE

from config.environment import number

_env = environ.Env()

# Rate limits, which games/ratelimit/ enforces. For the API's two, 0 means no limit.
API_REQUESTS_A_MINUTE = number(_env, "TABLESIDE_API_REQUESTS_A_MINUTE", 30_000)
API_BAD_TOKENS_A_MINUTE = number(_env, "TABLESIDE_API_BAD_TOKENS_A_MINUTE", 300)
SEAT_WRITES_A_DAY = number(_env, "TABLESIDE_SEAT_WRITES_A_DAY", 5000)
TOKENLESS_KEPT_ANSWERS_A_DAY = 5000
# Each is (wrong tries, seconds).
WRONG_ROOM_CODES = (number(_env, "TABLESIDE_WRONG_ROOM_CODES", 60), 10 * 60)
WRONG_ROOM_CODES_A_DAY = (10 * WRONG_ROOM_CODES[0], 24 * 3600)
WRONG_PASSWORDS = (10, 15 * 60)
WRONG_PASSWORDS_AT_AN_ADDRESS = (50, 15 * 60)
# Past this, from all addresses together, an account is under siege.
WRONG_PASSWORDS_FOR_AN_ACCOUNT = (100, 3600)
WRONG_PASSWORDS_UNDER_SIEGE = (2, 15 * 60)
RATELIMIT_USE_CACHE = "ratelimit"
RATELIMIT_FAIL_OPEN = True

# Holds a seat's 10,000 characters of notes, however they are escaped.
SMALL_BODY_BYTES = 256 * 1024
SMALL_BODY_SECONDS = 30
CONTENT_BODY_BYTES = 16 * 1024 * 1024
ADMIN_BODY_BYTES = 64 * 1024 * 1024
# A kit's own limits (scripts_app/kits/limits.py), with room for each file's headers.
KIT_BODY_BYTES = (1024 + 4) * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 3000

# A WeChat mini-program gives a request 60 seconds, and so do many proxies.
LONG_POLL_SECONDS = 50
# A waiting long poll counts as a stream.
STREAMS_A_VIEWER = 8
PUBLIC_STREAMS_A_TABLE = 64
STREAMS_A_PROCESS = number(_env, "TABLESIDE_STREAMS", 4000)
if sys.platform == "win32":
    # `serve` can hold 500 connections there, and moves need some of them.
    STREAMS_A_PROCESS = min(STREAMS_A_PROCESS, 400)

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        # Rings and charts are laid out by `style` attributes. Allowing them this way round, and
        # not by style-src-attr, keeps them whole on phones too old to know the finer directives.
        "style-src": [SELF, UNSAFE_INLINE],
        "style-src-elem": [SELF],
        "img-src": [SELF],
        # NoSleep.js holds its silent video as a data: address.
        "media-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# Added to the above, by the start of the path. Alpine evaluates its attributes as script, and
# unfold writes its colours in a <style>.
_UNFOLD = {
    "script-src": [UNSAFE_EVAL],
    "style-src-elem": [UNSAFE_INLINE],
    # blob: is for the thumbnail of a picture that is chosen and not yet saved.
    "img-src": ["data:", "blob:"],
}
CONTENT_SECURITY_ALLOWANCES = {
    "/admin/": _UNFOLD,
    "/studio/": _UNFOLD,
    "/api/v1/docs/": {"img-src": ["data:"]},
}

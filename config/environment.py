"""Settings that need more than reading. A mistyped one stops the site from starting."""

import re
from contextlib import suppress
from ipaddress import ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

from games.ai.providers import PRINTABLE_ASCII, base_of, is_plain_address

LOG_LEVELS = ("WARNING", "INFO")
ORIGIN = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
DEFAULT_PORTS = {"http": 80, "https": 443}


def trusted_proxies(env: environ.Env) -> list[str]:
    entries = [each.strip() for each in env.list("TABLESIDE_TRUSTED_PROXIES", default=[])]
    if entries == ["*"]:
        return entries
    try:
        return [str(ip_network(entry)) for entry in entries if entry]
    except ValueError as error:
        raise ImproperlyConfigured(f"TABLESIDE_TRUSTED_PROXIES: {error}") from None


def cors_origins(env: environ.Env) -> list[str]:
    entries = [each.strip() for each in env.list("TABLESIDE_CORS_ORIGINS", default=[])]
    return [_origin(entry) for entry in entries if entry]


def _origin(entry: str) -> str:
    """As a browser spells it: in lower case and ASCII, with no default port and no slash."""
    if found := ORIGIN.fullmatch(entry.lower()):
        scheme, host, written_port = found.groups()
        port = int(written_port or DEFAULT_PORTS[scheme])
        with suppress(UnicodeError):
            origin = f"{scheme}://{host.encode('idna').decode()}"
            if 0 < port < 2**16:
                return origin if port == DEFAULT_PORTS[scheme] else f"{origin}:{port}"
    raise ImproperlyConfigured(
        f"TABLESIDE_CORS_ORIGINS: {entry!r} is not an origin. Write each like"
        " https://app.example.com or http://localhost:5173, with no path or *, and commas between"
    )


def model_server(env: environ.Env) -> tuple[str, str, str]:
    """The base URL, the model's name and the key, or three empty strings."""
    names = ("TABLESIDE_AI_URL", "TABLESIDE_AI_MODEL", "TABLESIDE_AI_KEY")
    url, model, key = (env.str(name, "").strip() for name in names)
    if (url or model or key) and not (url and model):
        raise ImproperlyConfigured("TABLESIDE_AI_URL and TABLESIDE_AI_MODEL: set both")
    if url and not is_plain_address(base_of(url)):
        raise ImproperlyConfigured(
            "TABLESIDE_AI_URL: begin with http:// or https://, and put no key or ? in it"
        )
    if not PRINTABLE_ASCII.fullmatch(key):
        raise ImproperlyConfigured("TABLESIDE_AI_KEY: a key has no spaces or full-width characters")
    return base_of(url), model, key


def log_level(env: environ.Env) -> str:
    level: str = env.str("TABLESIDE_LOG_LEVEL", "").strip().upper() or "WARNING"
    if level not in LOG_LEVELS:
        raise ImproperlyConfigured(f"TABLESIDE_LOG_LEVEL: choose from {', '.join(LOG_LEVELS)}")
    return level

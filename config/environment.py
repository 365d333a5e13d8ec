"""Settings that need more than reading. A mistyped one stops the site from starting."""

from ipaddress import ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

from games.ai.providers import PRINTABLE_ASCII, base_of, is_plain_address

LOG_LEVELS = ("WARNING", "INFO")


def trusted_proxies(env: environ.Env) -> list[str]:
    entries = [each.strip() for each in env.list("TABLESIDE_TRUSTED_PROXIES", default=[])]
    if entries == ["*"]:
        return entries
    try:
        return [str(ip_network(entry)) for entry in entries if entry]
    except ValueError as error:
        raise ImproperlyConfigured(f"TABLESIDE_TRUSTED_PROXIES: {error}") from None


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

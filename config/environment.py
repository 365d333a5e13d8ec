"""Settings that need more than reading. A mistyped one stops the site from starting."""

from ipaddress import ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

LOG_LEVELS = ("WARNING", "INFO")


def trusted_proxies(env: environ.Env) -> list[str]:
    entries = [each.strip() for each in env.list("TABLESIDE_TRUSTED_PROXIES", default=[])]
    if entries == ["*"]:
        return entries
    try:
        return [str(ip_network(entry)) for entry in entries if entry]
    except ValueError as error:
        raise ImproperlyConfigured(f"TABLESIDE_TRUSTED_PROXIES: {error}") from None


def log_level(env: environ.Env) -> str:
    level: str = env.str("TABLESIDE_LOG_LEVEL", "").strip().upper() or "WARNING"
    if level not in LOG_LEVELS:
        raise ImproperlyConfigured(f"TABLESIDE_LOG_LEVEL: choose from {', '.join(LOG_LEVELS)}")
    return level

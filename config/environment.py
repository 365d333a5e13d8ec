"""Settings that need more than reading. A mistyped one stops the site from starting."""

import math
import re
import warnings
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured

from games.ai.providers import PRINTABLE_ASCII, base_of, is_plain_address

LOG_LEVELS = ("WARNING", "INFO")
ORIGIN = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
DEFAULT_PORTS = {"http": 80, "https": 443}
LANGUAGES = {"zh": "zh-hans", "en": "en"}

Number = TypeVar("Number", int, float)


def number(env: environ.Env, name: str, default: Number) -> Number:
    """Zero or more, and whole if the default is."""
    text = env.str(name, "").strip()
    with suppress(ValueError):
        value = type(default)(text or default)
        if 0 <= value < math.inf:
            return value
    kind = "a whole number" if isinstance(default, int) else "a number"
    raise ImproperlyConfigured(f"{name}: {text!r} is not {kind} of 0 or more, such as {default:g}")


def language(env: environ.Env) -> str:
    """Takes a locale's name too, such as zh_CN or en-US."""
    text = env.str("TABLESIDE_LANGUAGE", "").strip() or "zh"
    if code := LANGUAGES.get(re.split("[-_]", text.lower())[0]):
        return code
    raise ImproperlyConfigured(f"TABLESIDE_LANGUAGE: choose from {', '.join(LANGUAGES.values())}")


def time_zone(env: environ.Env) -> str:
    name: str = env.str("TABLESIDE_TIME_ZONE", "").strip() or "Asia/Shanghai"
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name).key
    raise ImproperlyConfigured(
        f"TABLESIDE_TIME_ZONE: {name!r} is not a time zone. Write it like Asia/Shanghai or UTC"
    )


def allowed_hosts(env: environ.Env) -> list[str]:
    names = [each.strip() for each in env.list("TABLESIDE_ALLOWED_HOSTS", default=["*"])]
    if any("/" in name for name in names):
        raise ImproperlyConfigured(
            "TABLESIDE_ALLOWED_HOSTS: write each like games.example.com, with no http:// or path"
        )
    return names


def public_url(env: environ.Env) -> str:
    url = _url(env, "TABLESIDE_PUBLIC_URL", ("http://", "https://"), "https://games.example.com")
    return url.rstrip("/")


def redis_url(env: environ.Env) -> str:
    return _url(env, "REDIS_URL", ("redis://", "rediss://"), "redis://host:6379/0")


def _url(env: environ.Env, name: str, starts: tuple[str, ...], example: str) -> str:
    """A refusal does not quote it, since it may hold a password."""
    url: str = env.str(name, "").strip()
    with suppress(ValueError):
        # Reading the port raises if it is no number.
        if not url or (url.startswith(starts) and urlsplit(url).port != 0):
            return url
    raise ImproperlyConfigured(f"{name}: write it like {example}")


def database(env: environ.Env) -> dict[str, Any] | None:
    if not (url := env.str("DATABASE_URL", "").strip()):
        return None
    # The library's warning about an unknown scheme would print the password.
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        config: dict[str, Any] = env.db_url_config(url)
        engine = config.get("ENGINE", "")
        if engine.endswith(".sqlite3") and not (folder := Path(config["NAME"]).parent).is_dir():
            raise ImproperlyConfigured(f"DATABASE_URL: there is no folder {folder}")
        if engine.endswith((".postgresql", ".sqlite3")):
            return config
    raise ImproperlyConfigured(
        "DATABASE_URL: write it like postgres://user:password@host/tableside"
    )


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

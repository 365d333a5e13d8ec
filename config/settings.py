"""Settings. Each environment variable read here is described in docs/server.md."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ

from config.admin import UNFOLD  # noqa: F401
from config.api import *  # noqa: F403
from config.data_dir import SECRET_KEY_NAME, open_data_dir, stored_secret_key
from config.environment import (
    allowed_hosts,
    database,
    language,
    log_level,
    model_server,
    number,
    public_url,
    redis_url,
    time_zone,
    trusted_proxies,
)
from config.limits import *  # noqa: F403

django_stubs_ext.monkeypatch()
env = environ.Env()

CONFIG_DIR = Path(__file__).resolve().parent
DATA_DIR = open_data_dir()

SECRET_KEY = env.str("TABLESIDE_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
SECRET_KEY_FILE = None if env.str("TABLESIDE_SECRET_KEY", "") else DATA_DIR / SECRET_KEY_NAME
METRICS_TOKEN = env.str("TABLESIDE_METRICS_TOKEN", "").strip()
DEBUG = env.bool("TABLESIDE_DEBUG", False)
# Phones reach a venue's laptop by whatever address the Wi-Fi gave it.
ALLOWED_HOSTS = allowed_hosts(env)
PUBLIC_URL = public_url(env)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")
# Browsers ignore this header over plain HTTP, and log an error for it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None

# config.asgi takes the client's address and scheme from these, and from nobody else.
TRUSTED_PROXIES = trusted_proxies(env)
# Behind a proxy that is not trusted every request looks plain, and a redirect would never end.
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE and bool(TRUSTED_PROXIES)
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)$"]
# Browsers' preload lists take only a site that asks for a year or more.
_hsts_days = number(env, "TABLESIDE_HSTS_DAYS", 30)
SECURE_HSTS_SECONDS = _hsts_days * 24 * 3600 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = SECURE_SSL_REDIRECT

INSTALLED_APPS = [
    "unfold",
    "unfold.contrib.simple_history",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "simple_history",
    "rules",
    "scripts_app",
    "games",
    "games.ops",
]

MIDDLEWARE = [
    "games.ops.measuring.name_route",
    # Ahead of all that may refuse a request, so that another origin can read the refusal.
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "games.middleware.static.CompressedStatic",
    "games.middleware.headers.never_store",
    "games.middleware.headers.PagePolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "games.middleware.method_override.override_method",
    "games.ops.unavailable.RefuseWhileUnavailable",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "simple_history.middleware.HistoryRequestMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.middleware.body_limits.limit_bodies",
    "games.ratelimit.middleware.LimitGuesses",
    "games.ratelimit.middleware.LimitWrites",
    "games.middleware.stream_limits.admit_streams",
]

ROOT_URLCONF = "config.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside `config`; a checkout has them beside it.
        "DIRS": [CONFIG_DIR / "templates", CONFIG_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [CONFIG_DIR / "templates" / "table", CONFIG_DIR.parent / "templates" / "table"],
        "OPTIONS": {"environment": "games.web.jinja.environment"},
    },
]

WEB_THREADS = 8
WORKER_THREADS = 2
AI_THREADS = number(env, "TABLESIDE_AI_THREADS", 4)
AI_URL, AI_MODEL, AI_KEY = model_server(env)

DATABASES: dict[str, dict[str, Any]] = {
    "default": database(env)
    or {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "tableside.sqlite3"}
}
_database_options = DATABASES["default"].setdefault("OPTIONS", {})
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # SQLite ignores select_for_update, so writers queue at BEGIN instead.
    # synchronous=FULL puts a move on the disk before it is acknowledged. On macOS that also
    # takes fullfsync, without which it may still be in the drive's cache.
    # Each thread has a page cache, emptied whenever another writes, so a small one does as well.
    _database_options |= {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            " PRAGMA cache_size=-256"
        ),
    }
    DATABASES["default"] |= {"ENGINE": "config.queued_sqlite3", "CONN_MAX_AGE": None}
else:
    from games.postgres import TimedConnection

    _database_options.setdefault("connect_timeout", 5)
    _database_options["pool"] = {
        "connection_class": TimedConnection,
        "min_size": 1,
        # A thread that waits for a model keeps its connection.
        "max_size": 12 + max(AI_THREADS, 4),
    }
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = redis_url(env)
# Short, since every caller can do without Redis.
REDIS_TIMEOUTS: dict[str, float] = {"socket_connect_timeout": 1, "socket_timeout": 1}
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "tableside",
        "OPTIONS": REDIS_TIMEOUTS,
    }
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 30_000},
    },
    "ratelimit": {
        "BACKEND": "games.ratelimit.counters.SharedOrOwnCache",
        "LOCATION": "ratelimit",
        "OPTIONS": {"MAX_ENTRIES": 30_000},
    },
}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# By default Redis is waited for without end.
CELERY_BROKER_TRANSPORT_OPTIONS = {**REDIS_TIMEOUTS} if REDIS_URL else {}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# A job that cannot be sent is in the database, and the sweeper sends it later.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"celery": {}, "ai": {"routing_key": "ai"}}
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

LANGUAGE_CODE = language(env)
LANGUAGES = [("zh-hans", "简体中文"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [CONFIG_DIR / "locale"]
TIME_ZONE = time_zone(env)
USE_TZ = True

STATIC_URL = "/static/"
# Served from where the packages keep them, so that there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "games.ops.logs.DiscreetFormatter",
            "secrets": [SECRET_KEY, METRICS_TOKEN, DATABASES["default"].get("PASSWORD", "")],
            "error_texts": DEBUG,
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Its warnings repeat each refused request.
        "django.request": {"level": "ERROR"},
        # A line for each request, and for each job done.
        "tableside.requests": {"level": log_level(env)},
        "celery.app.trace": {"level": log_level(env)},
    },
}

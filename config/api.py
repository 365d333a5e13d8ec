"""The REST API's settings. Each environment variable read here is described in docs/server.md."""

import environ

from config.environment import cors_origins, number

_env = environ.Env()

API_ANSWER_HOURS = number(_env, "TABLESIDE_API_ANSWER_HOURS", 24.0)
# Runs a POST once for each `Idempotency-Key`, and stores its response.
API_IDEMPOTENCY_STORE = "games.services.idempotency.once"

# Pages on these origins may call the API with a token. Browsers will send it none of our cookies.
CORS_ALLOWED_ORIGINS = cors_origins(_env)
CORS_URLS_REGEX = r"^/api/"
# A venue's server has a private address, and the page may have a public one.
CORS_ALLOW_PRIVATE_NETWORK = True
CORS_ALLOW_HEADERS = [
    "Accept",
    "Accept-Language",
    "Authorization",
    "Cache-Control",
    "Content-Type",
    "Idempotency-Key",
    "If-Match",
    "If-None-Match",
    "Range",
    "X-HTTP-Method-Override",
]
CORS_EXPOSE_HEADERS = [
    "Accept-Ranges",
    "Allow",
    "Content-Disposition",
    "Content-Range",
    "ETag",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["games.api.permissions.HasScope"],
    "DEFAULT_THROTTLE_CLASSES": ["games.ratelimit.throttling.RequestsAMinute"],
    "DEFAULT_PARSER_CLASSES": ["games.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.parsers.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.operations.Operation",
    "EXCEPTION_HANDLER": "games.api.exceptions.exception_handler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tableside",
    "DESCRIPTION": (
        "Host games and edit their content. Replies may gain keys in later releases.\n\n"
        "A client that cannot send `PATCH`, `PUT` or `DELETE` may send a `POST` to the same route,"
        " and name the method in the header `X-HTTP-Method-Override`."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "COMPONENT_SPLIT_REQUEST": True,
    # Enums stay where they are used: naming them by field makes the names clash.
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "games.api.openapi.operations.spell_nulls",
        "games.api.openapi.views_of_games.add_games",
        "games.api.openapi.moves.add_moves",
        "games.studio.kits.api.add_models",
        "games.api.openapi.operations.add_front_matter",
    ],
}

"""The REST API's settings. Each environment variable read here is described in docs/server.md."""

import environ

_env = environ.Env()

API_REQUESTS_A_MINUTE = _env.int("TABLESIDE_API_REQUESTS_A_MINUTE", 30_000)
API_BAD_TOKENS_A_MINUTE = _env.int("TABLESIDE_API_BAD_TOKENS_A_MINUTE", 300)
API_ANSWER_HOURS = _env.float("TABLESIDE_API_ANSWER_HOURS", 24)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["games.api.idempotency.Replays"],
    "DEFAULT_PARSER_CLASSES": ["games.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.parsers.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.operations.Operation",
    "EXCEPTION_HANDLER": "games.api.exceptions.problem_for",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tableside",
    "DESCRIPTION": "Host games and edit their content. Replies may gain keys in later releases.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "COMPONENT_SPLIT_REQUEST": True,
    # Enums stay where they are used: naming them by field makes the names clash.
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "games.api.openapi.operations.spell_nulls",
        "games.api.openapi.views_of_games.add_games",
        "games.api.openapi.front_matter.add_front_matter",
    ],
}

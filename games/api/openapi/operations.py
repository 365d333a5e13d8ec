"""What the OpenAPI document says of every route: tokens, scopes, errors and idempotency."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework.serializers import ModelSerializer

from games.api.permissions import token_scope_for
from games.api.serializers import ProblemSerializer
from rules.common.api.exceptions import MEDIA_TYPE
from rules.common.api.idempotency import KEY_HEADER, REPEAT_HEADER
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import ANY_BYTES, BINARY
from rules.common.api.views import BaseView

BEARER = "bearer"
# A browser of the document shows these groups first, and the content's groups after them.
FIRST_GROUPS = {
    "sessions": "Open a table, read its view, answer its prompts and follow its stream.",
    "games": "What can be played.",
    "rooms": "Find a table by its room code.",
    "tokens": "An account's tokens.",
}
KEY = OpenApiParameter(
    KEY_HEADER, str, "header", description="A repeat with this key gets the first answer again."
)
REPEAT = {"description": "Present on a replay.", "schema": {"type": "string", "const": "true"}}
RETRY_AFTER = {
    "Retry-After": {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}
}
REFUSALS: dict[str, dict[str, Any]] = {
    "4XX": {"description": "The refusal."},
    "429": {"description": "Too many requests.", "headers": RETRY_AFTER},
    "503": {"description": "The database is away or full.", "headers": RETRY_AFTER},
}
PROBLEM = {"content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}}
ANY_FILE = {ANY_BYTES: {"schema": BINARY}}


class Operation(AutoSchema):
    view: BaseView  # type: ignore[override]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        for parameter in operation.get("parameters", ()):
            if parameter["in"] == "query" and not parameter.get("required"):
                parameter["allowEmptyValue"] = True
        responses = operation["responses"]
        for status, response in responses.items():
            if self.method == "POST" and status.startswith("2"):
                response["headers"] = response.get("headers", {}) | {REPEAT_HEADER: REPEAT}
            # Client generators skip a reply whose only media type they do not know.
            if any(map(_is_file, response.get("content", ()))):
                response["content"] |= ANY_FILE
        if self.view.authentication_classes:
            self.resolve_serializer(ProblemSerializer, "response")
            responses |= {status: refusal | PROBLEM for status, refusal in REFUSALS.items()}
        if scope := token_scope_for(self.view, self.method):
            operation["x-scope"] = scope.value
            table = ", or a token of this table" if self.view.scope is RouteScope.TABLE else ""
            needs = f"Needs an account's token with the scope `{scope}`{table}."
            operation["description"] = f"{operation.get('description', '')}\n\n{needs}".strip()
        return operation

    def _is_list_view(self, serializer: Any = None) -> bool:
        """Only a viewset's `list` is named as one: generated clients rely on the operation ids."""
        if serializer is None:
            return getattr(self.view, "action", None) == "list"
        return super()._is_list_view(serializer)

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        """A row's reply has every field, even those that a request may leave out."""
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "response" and isinstance(serializer, ModelSerializer):
            schema["required"] = sorted(schema["properties"])
        if direction == "request":
            # openapi-typescript would make a key that has a default compulsory.
            for field in schema.get("properties", {}).values():
                field.pop("default", None)
        return schema

    def get_override_parameters(self) -> list[Any]:
        return [KEY] if self.method == "POST" else []

    def get_auth(self) -> list[Any]:
        return [] if self.view.scope is RouteScope.PUBLIC else [{BEARER: []}]


def _is_file(media_type: str) -> bool:
    return not (media_type.startswith("text/") or media_type.endswith("json"))


def spell_nulls(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook. DRF's paginator says `nullable`, which OpenAPI 3.1 has dropped."""
    for component in result["components"]["schemas"].values():
        for field in component.get("properties", {}).values():
            if field.pop("nullable", False):
                field["type"] = [field["type"], "null"]
    return result


def add_front_matter(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook: how to send a token, and where to start."""
    result["components"]["securitySchemes"] = {
        BEARER: {
            "type": "http",
            "scheme": "bearer",
            "description": "An account's token, from `tableside issue_token NAME`,"
            " or a DM's or a seat's, from `POST sessions/`.",
        }
    }
    result["tags"] = [{"name": name, "description": about} for name, about in FIRST_GROUPS.items()]
    return result

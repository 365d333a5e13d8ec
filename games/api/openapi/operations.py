"""Adds to each operation what authentication and replays add to every route."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework.serializers import ModelSerializer

from games.api.exceptions import MEDIA_TYPE
from games.api.idempotency import REPLAYED_HEADER, RETRY_HEADER
from games.api.openapi.front_matter import BEARER
from games.api.permissions import Door, door_of, scope_for

KEY = OpenApiParameter(
    RETRY_HEADER, str, "header", description="A repeat with this key gets the first answer again."
)
REPLAYED = {"description": "Present on a replay.", "schema": {"type": "string", "const": "true"}}
RETRY_AFTER = {
    "Retry-After": {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}
}
REFUSALS: dict[str, dict[str, Any]] = {
    "4XX": {"description": "The refusal."},
    "429": {"description": "Too many requests.", "headers": RETRY_AFTER},
    "503": {"description": "The database is away or full.", "headers": RETRY_AFTER},
}
PROBLEM = {"content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}}


class Operation(AutoSchema):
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
                response["headers"] = response.get("headers", {}) | {REPLAYED_HEADER: REPLAYED}
        if self.view.authentication_classes:
            responses |= {status: refusal | PROBLEM for status, refusal in REFUSALS.items()}
        if scope := scope_for(self.view, self.method):
            operation["x-scope"] = scope.value
            table = ", or a token of this table" if door_of(self.view) is Door.TABLE else ""
            needs = f"Needs an account's token with the scope `{scope}`{table}."
            operation["description"] = f"{operation.get('description', '')}\n\n{needs}".strip()
        return operation

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        """A row's reply has every field, even those that a request may leave out."""
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "response" and isinstance(serializer, ModelSerializer):
            schema["required"] = sorted(schema["properties"])
        return schema

    def get_override_parameters(self) -> list[Any]:
        return [KEY] if self.method == "POST" else []

    def get_auth(self) -> list[Any]:
        is_public = door_of(self.view) is Door.PUBLIC or not self.view.authentication_classes
        return [] if is_public else [{BEARER: []}]


def spell_nulls(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook. DRF's paginator says `nullable`, which OpenAPI 3.1 has dropped."""
    for component in result["components"]["schemas"].values():
        for field in component.get("properties", {}).values():
            if field.pop("nullable", False):
                field["type"] = [field["type"], "null"]
    return result

import json
from typing import Any

from django.db import models
from pydantic_core import to_json

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class JSONText(str):
    """A value that is already written as JSON. A `JSONTextField` stores it as it is."""

    __slots__ = ()

    @classmethod
    def of(cls, value: Any) -> "JSONText":
        """For plain JSON values. Several times quicker than the standard library."""
        return cls(to_json(value).decode())


class JSONTextField(models.Field[Any, Any]):
    """JSON kept as text, because PostgreSQL's jsonb would reorder its keys."""

    def get_internal_type(self) -> str:
        return "TextField"

    def get_prep_value(self, value: Any) -> str | None:
        if value is None and self.null:
            return None
        return str(value) if isinstance(value, JSONText) else _encode(value)

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return None if value is None else json.loads(value)

    def value_to_string(self, obj: models.Model) -> Any:
        # Serializers take the value as it is, as they do from Django's JSONField.
        return self.value_from_object(obj)

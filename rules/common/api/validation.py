"""Reading and validating a request's body and query string."""

from collections.abc import Mapping
from typing import Any

from django.db import models
from django.utils.translation import gettext as _
from rest_framework import serializers as s
from rest_framework.request import Request

from rules.common.api.exceptions import Problem
from rules.common.translation import word
from rules.engines.core.spelling import misspelling

ANY_BYTES = "application/octet-stream"
BINARY = {"type": "string", "format": "binary"}


def validated(
    serializer_class: type[s.Serializer[Any]], data: Any, *, strict: bool = False
) -> dict[str, Any]:
    """The validated data. `strict` also refuses what DRF would convert, such as 1 for true."""
    serializer = serializer_class(data=data)
    (check_types if strict else _check_keys)(serializer, data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def body_of(request: Request, limit: int) -> bytes:
    """The bytes as sent, whatever their Content-Type claims."""
    data: bytes = request.stream.read(limit + 1) if request.stream else b""
    if len(data) > limit:
        raise Problem(413, "too-large", _("The body is over %(limit)s bytes") % {"limit": limit})
    return data


def file_body(description: str) -> dict[str, Any]:
    """For the OpenAPI document: a body that is read as `body_of` does, under any media type."""
    return {ANY_BYTES: BINARY | {"description": description}}


def _check_keys(serializer: s.Serializer[Any], value: object) -> None:
    if isinstance(value, Mapping) and (slip := misspelling(value, serializer.fields)):
        raise s.ValidationError({"non_field_errors": word(slip)})


def check_types(field: "s.Field[Any, Any, Any, Any]", value: object, path: str = "") -> None:
    """Refuses a value of the wrong JSON type. Other faults are left to the serializer."""
    if field.read_only or value is None:
        return
    if isinstance(field, s.Serializer) and isinstance(value, dict):
        _check_keys(field, value)
        for name in value.keys() & field.fields.keys():
            check_types(field.fields[name], value[name], name)
    elif isinstance(field, s.ListField) and isinstance(value, list):
        for item in value:
            check_types(field.child, item, path)
    elif isinstance(field, s.DictField) and isinstance(value, dict):
        for item in value.values():
            check_types(field.child, item, path)
    elif isinstance(field, s.RelatedField) and value == "":
        raise s.ValidationError({path: s.CharField.default_error_messages["blank"]})
    elif (types := _types_of(field)) and type(value) not in types:
        if bool in types:
            message = _("This must be true or false.")
        else:
            message = _("This must be a string.") if str in types else _("This must be a number.")
        raise s.ValidationError({path: message})


def _types_of(field: object) -> tuple[type, ...]:
    if isinstance(field, s.PrimaryKeyRelatedField):
        rows: Any = field.queryset
        return (int,) if isinstance(rows.model._meta.pk, models.IntegerField) else (str,)
    if isinstance(field, s.BooleanField):
        return (bool,)
    if isinstance(field, s.IntegerField | s.FloatField):
        return (int, float)
    if isinstance(field, s.CharField | s.SlugRelatedField):
        return getattr(field, "json_types", (str,))
    return ()

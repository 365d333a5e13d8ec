"""Narrowing a list by query parameters."""

from typing import Any

from django.core.exceptions import ValidationError as FieldError
from django.db.models import QuerySet
from rest_framework.exceptions import ValidationError
from rest_framework.filters import BaseFilterBackend
from rest_framework.request import Request
from rest_framework.serializers import CharField


class ExactFilter(BaseFilterBackend):
    """A view's `filters` maps each parameter to the field that it must equal."""

    def filter_queryset(self, request: Request, queryset: QuerySet[Any], view: Any) -> Any:
        for name, path in view.filters.items():
            if name in request.query_params:
                try:
                    value = CharField(allow_blank=True).run_validation(request.query_params[name])
                    field = _field_at(queryset.model, path)
                    value = getattr(field, "target_field", field).clean(value, None)
                except FieldError as error:
                    raise ValidationError({name: error.messages}) from None
                queryset = queryset.filter(**{path: value})
        return queryset

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        return [
            {"name": name, "in": "query", "required": False, "schema": {"type": "string"}}
            for name in view.filters
        ]


def _field_at(model: Any, path: str) -> Any:
    name, _sep, rest = path.partition("__")
    field = model._meta.get_field(name)
    return _field_at(field.related_model, rest) if rest else field

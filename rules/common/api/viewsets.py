"""The routes of one content model: list, read, write under If-Match, and history."""

import hashlib
import json
from typing import Any

from django.core.exceptions import ValidationError as FieldError
from django.db import transaction
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_serializer, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.exceptions import ValidationError
from rest_framework.filters import BaseFilterBackend
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet, ModelViewSet

from rules.common.api.headers import ETAG, check_etag, if_match
from rules.common.api.permissions import AdminPermissions, RouteScope
from rules.common.api.validation import check_types
from rules.common.api.views import BaseView, Pages


@extend_schema_serializer(component_name="SavedState")
class ChangeSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField(source="history_date")
    by = serializers.CharField(source="history_user", allow_null=True)
    kind = serializers.ChoiceField(["+", "~", "-"], source="history_type")
    values = serializers.SerializerMethodField()

    def get_values(self, change: Any) -> dict[str, Any]:
        return {field.name: field.value_from_object(change) for field in change.tracked_fields}


class ExactFilter(BaseFilterBackend):
    """A view's `filters` maps each parameter to the field that it must equal."""

    def filter_queryset(self, request: Request, queryset: QuerySet[Any], view: Any) -> Any:
        text = serializers.CharField(allow_blank=True)
        for name, path in view.filters.items():
            if name in request.query_params:
                try:
                    value = text.run_validation(request.query_params[name])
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


class ContentViewSet(BaseView, GenericViewSet[Any]):
    scope = RouteScope.CONTENT
    permission_classes = [AdminPermissions]
    pagination_class = Pages

    def get_serializer(self, *args: Any, **kwargs: Any) -> Any:
        serializer = super().get_serializer(*args, **kwargs)
        check_types(serializer, kwargs.get("data"))
        return serializer


@extend_schema_view(
    create=extend_schema(parameters=[ETAG]),
    retrieve=extend_schema(parameters=[ETAG]),
    update=extend_schema(parameters=[if_match(), ETAG]),
    partial_update=extend_schema(parameters=[if_match(), ETAG]),
    destroy=extend_schema(parameters=[if_match()]),
)
class RowsViewSet(ContentViewSet, ModelViewSet[Any]):
    """For a model with `history`. Its serializer may raise Refused."""

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self._tagged(super().retrieve(request, *args, **kwargs))

    @transaction.atomic
    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self._tagged(super().create(request, *args, **kwargs))

    @transaction.atomic
    def update(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        self.lock_if_unchanged()
        return self._tagged(super().update(request, *args, **kwargs))

    @transaction.atomic
    def destroy(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        self.lock_if_unchanged()
        return super().destroy(request, *args, **kwargs)

    @extend_schema(responses={200: ChangeSerializer(many=True)})
    @action(detail=True, filter_backends=[])
    def history(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Each saved state, the newest first."""
        changes = self.paginate_queryset(self.get_object().history.select_related("history_user"))
        return self.get_paginated_response(ChangeSerializer(changes, many=True).data)

    def lock_if_unchanged(self) -> None:
        check_etag(self.request, self.locked_etag(self.get_object()))

    def locked_etag(self, row: Any) -> str:
        locked = get_object_or_404(type(row).objects.select_for_update(), pk=row.pk)
        return self.etag_of(self.get_serializer(locked).data)

    def etag_of(self, data: Any) -> str:
        """`data` is the row as the serializer shows it."""
        digest = hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()
        return f'"{digest[:32]}"'

    def _tagged(self, response: Response) -> Response:
        response["ETag"] = self.etag_of(response.data)
        return response

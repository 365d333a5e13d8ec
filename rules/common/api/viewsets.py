"""The routes of one content model: list, read, write under If-Match, and history."""

import hashlib
import json
from typing import Any

from django.db import transaction
from django.db.models import ProtectedError
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_serializer, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.permissions import DjangoModelPermissions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ModelViewSet

from rules.common.api.validation import check_types
from rules.common.api.views import ETAG, PROBLEMS, Pages, Problem, check_etag, if_match
from rules.common.errors import Unreadable
from rules.common.translation import word
from rules.engines.core.wording import Refused


class AdminPermissions(DjangoModelPermissions):
    """The admin's own. A table's tokens belong to no account, and have none."""

    perms_map = {
        **DjangoModelPermissions.perms_map,
        **{method: ["%(app_label)s.view_%(model_name)s"] for method in ("GET", "HEAD", "OPTIONS")},
    }


@extend_schema_serializer(component_name="SavedState")
class ChangeSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField(source="history_date")
    by = serializers.CharField(source="history_user", allow_null=True)
    kind = serializers.ChoiceField(["+", "~", "-"], source="history_type")
    values = serializers.SerializerMethodField()

    def get_values(self, change: Any) -> dict[str, Any]:
        return {field.name: field.value_from_object(change) for field in change.tracked_fields}


class Exact(GenericAPIView[Any]):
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
class Rows(Exact, ModelViewSet[Any]):
    """For a model with `history`. Its serializer may raise Refused."""

    permission_classes = [AdminPermissions]
    pagination_class = Pages

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return _tagged(super().retrieve(request, *args, **kwargs))

    @transaction.atomic
    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return _tagged(super().create(request, *args, **kwargs))

    @transaction.atomic
    def update(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        self.lock_if_unchanged()
        return _tagged(super().update(request, *args, **kwargs))

    @transaction.atomic
    def destroy(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        self.lock_if_unchanged()
        return super().destroy(request, *args, **kwargs)

    @extend_schema(responses={200: ChangeSerializer(many=True), **PROBLEMS})
    @action(detail=True, filter_backends=[])
    def history(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Each saved state, the newest first."""
        changes = self.paginate_queryset(self.get_object().history.select_related("history_user"))
        return self.get_paginated_response(ChangeSerializer(changes, many=True).data)

    def lock_if_unchanged(self) -> None:
        check_etag(self.request, self.locked_etag(self.get_object()))

    def locked_etag(self, row: Any) -> str:
        locked = get_object_or_404(type(row).objects.select_for_update(), pk=row.pk)
        return _etag(self.get_serializer(locked).data)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Refused):
            exc = Problem(422, exc.code, word(exc.text))
        elif isinstance(exc, Unreadable):
            exc = Problem(422, "unreadable", str(exc))
        elif isinstance(exc, ProtectedError):
            exc = Problem(409, "in-use", _("Other content still refers to this."))
        return super().handle_exception(exc)


def _etag(data: Any) -> str:
    digest = hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()
    return f'"{digest[:32]}"'


def _tagged(response: Response) -> Response:
    response["ETag"] = _etag(response.data)
    return response

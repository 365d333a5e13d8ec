"""The base view of every REST route, and pagination.

A request is authenticated, throttled, checked against the view's `scope` and then against its
`permission_classes`, in that order. config/api.py names the classes that do the first three.

The base classes have no docstrings, since the OpenAPI document would print them for every route.
"""

from typing import Any, cast

from django.contrib.auth.models import User
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField, Serializer
from rest_framework.views import APIView

from rules.common.api.idempotency import IdempotencyMixin
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated


class BaseView(IdempotencyMixin, APIView):
    scope: RouteScope | None = None
    permission_classes = []

    def get_permissions(self) -> list[Any]:
        """A view's own permissions add to the site's default, and cannot replace it."""
        return [*APIView().get_permissions(), *super().get_permissions()]

    def perform_authentication(self, request: Request) -> None:
        """Throttles too, so that requests with a bad token or no permission are counted."""
        try:
            super().perform_authentication(request)
        except AuthenticationFailed:
            super().check_throttles(request)
            raise
        super().check_throttles(request)

    def check_throttles(self, request: Request) -> None:
        """Already done. DRF calls this only once the permissions have passed."""


class PageQuery(Serializer[Any]):
    limit = IntegerField(required=False, min_value=0)
    offset = IntegerField(required=False, min_value=0)


class Pages(LimitOffsetPagination):
    default_limit = 50
    max_limit = 200

    def get_limit(self, request: Request) -> int | None:
        # DRF would pass over a malformed value, and answer with the wrong page.
        validated(PageQuery, request.query_params)
        return super().get_limit(request)

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        parameters = super().get_schema_operation_parameters(view)
        return [each | {"schema": {"type": "integer", "minimum": 0}} for each in parameters]


def paginated(request: Request, items: Any, serializer_class: type[Serializer[Any]]) -> Response:
    pages = Pages()
    page: list[Any] | None = pages.paginate_queryset(items, request)
    return pages.get_paginated_response(serializer_class(page, many=True).data)


def account_of(request: Request) -> User:
    return cast(User, request.user)

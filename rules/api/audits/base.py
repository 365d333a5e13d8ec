"""What the routes of audits share."""

from collections.abc import Iterable
from typing import Any

from rest_framework.exceptions import PermissionDenied
from rest_framework.filters import SearchFilter
from rest_framework.request import Request

from rules.api.audits.filters import ExactFilter
from rules.api.rows import Rows
from rules.audits.storing import kept_importable


def filters_on(*names: str, **paths: str) -> dict[str, str]:
    return {name: name for name in names} | paths


def require(request: Request, permissions: Iterable[str]) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


class Filtered(Rows):
    filter_backends = [ExactFilter, SearchFilter]
    filters: dict[str, str] = {}

    def perform_create(self, serializer: Any) -> None:
        row = serializer.Meta.model(**serializer.validated_data)
        with kept_importable(row):
            row.save()
        serializer.instance = row

    def perform_update(self, serializer: Any) -> None:
        with kept_importable(serializer.instance):
            serializer.save()

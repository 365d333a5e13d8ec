"""What the routes of audits share."""

from collections.abc import Iterable

from rest_framework.exceptions import PermissionDenied
from rest_framework.filters import SearchFilter
from rest_framework.request import Request

from rules.api.audits.filters import ExactFilter
from rules.api.rows import Rows


def filters_on(*names: str, **paths: str) -> dict[str, str]:
    return {name: name for name in names} | paths


def require(request: Request, permissions: Iterable[str]) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


class Filtered(Rows):
    filter_backends = [ExactFilter, SearchFilter]
    filters: dict[str, str] = {}

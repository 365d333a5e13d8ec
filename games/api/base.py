"""What the routes of a table share."""

from typing import Any, cast

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.addresses import base_url
from games.api import serializers as shapes
from games.api.authentication import access_to
from games.api.exceptions import MEDIA_TYPE
from games.api.permissions import Door
from games.reads.access import Access
from games.reads.projection import project_for
from rules.common.api.views import Pages, Problem
from rules.engines.core.actors import DM

PROBLEMS: dict[Any, Any] = {
    ("4XX", MEDIA_TYPE): OpenApiResponse(shapes.ProblemSerializer, "The refusal.")
}
VIEW = {200: shapes.ViewSerializer, **PROBLEMS}


class AtTable(APIView):
    # `access_to` decides, since a table's tokens belong to no account.
    permission_classes = []
    door = Door.TABLE
    access: Access

    def check_permissions(self, request: Request) -> None:
        if self.door is Door.PUBLIC:
            self.access = Access.screen(self.kwargs["id"])
        else:
            self.access = access_to(request, self.kwargs["id"])

    def view_now(self) -> Response:
        return Response(project_for(self.access))


class ForDm(AtTable):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if self.access.holder != DM:
            raise Problem(403, "not-your-seat", _("Only the DM can do that"))


def account_of(request: Request) -> User:
    return cast(User, request.user)


def join_url(request: Request, secret: str) -> str:
    return base_url(request) + reverse("join", args=[secret])


def page_of(request: Request, items: Any, shape: type[shapes.Shape]) -> Response:
    pages = Pages()
    return pages.get_paginated_response(
        shape(pages.paginate_queryset(items, request), many=True).data
    )

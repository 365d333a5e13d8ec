"""The base views of a table's routes."""

from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import base_url
from games.api.permissions import IsAtTable, IsDm
from games.reads.access import Access
from games.reads.projection import project_for
from rules.common.api.permissions import RouteScope
from rules.common.api.views import BaseView


class TableView(BaseView):
    scope = RouteScope.TABLE
    permission_classes = [IsAtTable]
    access: Access

    def view_now(self) -> Response:
        return Response(project_for(self.access).as_json())


class DmView(TableView):
    permission_classes = [IsDm]


def join_url(request: Request, secret: str) -> str:
    return base_url(request) + reverse("join", args=[secret])

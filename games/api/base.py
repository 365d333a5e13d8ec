"""The base views of a table's routes."""

import json

from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import base_url
from games.api.permissions import IsAtTable, IsDm
from games.live.frames import WholeFrame
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.view import Projection
from rules.common.api.permissions import RouteScope
from rules.common.api.views import BaseView


class TableView(BaseView):
    scope = RouteScope.TABLE
    permission_classes = [IsAtTable]
    access: Access

    def view_now(self) -> Response:
        return view_response(json_frame(project_for(self.access)))


class DmView(TableView):
    permission_classes = [IsDm]


def json_frame(projection: Projection, *_reusable: object) -> WholeFrame:
    """A view as replies, streams and long polls all send it, so that they agree on its ETag."""
    text = json.dumps(projection.as_json(), ensure_ascii=False, separators=(",", ":"))
    # Many line readers break at these too.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return WholeFrame(text.encode())


def view_response(frame: WholeFrame, status: int = 200) -> Response:
    response = Response(status=status, headers={"Content-Type": "application/json"})
    # Once it has content, DRF does not render it.
    response.content, response["ETag"] = frame.data, frame.etag
    return response


def join_url(request: Request, secret: str) -> str:
    return base_url(request) + reverse("join", args=[secret])

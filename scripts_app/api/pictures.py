"""A draft's pictures, by file name."""

from django.db import transaction
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from scripts_app import history, pictures
from scripts_app.api import base, serializers
from scripts_app.api.base import PROBLEMS, EditorView, if_match


class DraftPicture(EditorView):
    @extend_schema(
        summary="Read a picture", responses={(200, "image/*"): OpenApiTypes.BINARY, **PROBLEMS}
    )
    def get(self, request: Request, id: str, name: str) -> HttpResponse:
        picture = pictures.fetch(base.script_or_404(id).pictures.get(name, ""))
        if picture is None:
            raise _missing()
        return HttpResponse(picture[0], content_type=picture[1])

    @extend_schema(
        summary="Add or replace a picture. A role or clue shows it by naming it in `picture`",
        parameters=[if_match()],
        request={"image/*": OpenApiTypes.BINARY},
        responses={200: serializers.PictureSerializer, **PROBLEMS},
    )
    def put(self, request: Request, id: str, name: str) -> Response:
        picture = pictures.clean(name, base.body_of(request, pictures.MAX_PICTURE_BYTES))
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            pictures.keep(script, name, picture)
            history.remember(script, history.SnapshotReason.SAVE, base.editor(request))
        return Response({"name": name, "digest": picture.digest})

    @extend_schema(
        summary="Take a picture off the draft",
        parameters=[if_match()],
        responses={204: None, **PROBLEMS},
    )
    def delete(self, request: Request, id: str, name: str) -> Response:
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            if name not in script.pictures:
                raise _missing()
            pictures.detach(script, name)
            history.remember(script, history.SnapshotReason.SAVE, base.editor(request))
        return Response(status=204)


def _missing() -> NotFound:
    return NotFound(_("This script has no picture of that name."))

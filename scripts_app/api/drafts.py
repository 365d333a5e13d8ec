"""List, read, write, delete, import and export drafts, and their pictures and sounds."""

import shutil
from tempfile import TemporaryFile
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from rules.common import downloads
from rules.common.api.headers import ETAG, if_match
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import body_of, file_body, validated
from rules.common.api.views import BaseView, Pages, account_of, paginated
from scripts_app import history, pictures, sounds
from scripts_app.api import base, serializers
from scripts_app.api.base import EditorView
from scripts_app.api.findings import report_of
from scripts_app.drafts import document_of, draft_revised_by, export_script, store
from scripts_app.files import archives
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_json_script, read_script
from scripts_app.format.json_schema import json_schema
from scripts_app.importing import Target, check_importable, import_script
from scripts_app.models import Script

YAML = "application/yaml"
SEARCHED = ("meta_title", "meta_id", "meta_genre", "scene_place")
LISTED = ("meta_title", "meta_genre", "meta_difficulty", "meta_players", "updated_at")


class ScriptsView(EditorView):
    needs = {"POST": ("add", "change")}
    pagination_class = Pages

    @extend_schema(
        operation_id="scripts_list",
        summary="List the scripts, oldest first",
        parameters=[serializers.SearchSerializer],
        responses={200: serializers.ScriptSummarySerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        scripts = Script.objects.select_related("live").only(*LISTED, "live__number")
        asked = validated(serializers.SearchSerializer, request.query_params.dict())
        if "published" in asked:
            scripts = scripts.filter(live__isnull=not asked.pop("published"))
        for word in asked.pop("search").split():
            anywhere = [(f"{column}__icontains", word) for column in SEARCHED]
            scripts = scripts.filter(Q(*anywhere, _connector=Q.OR))
        return paginated(
            request, scripts.filter(**asked).order_by("pk"), serializers.ScriptSummarySerializer
        )

    @extend_schema(
        summary="Make a new draft",
        parameters=[ETAG],
        request=serializers.ScriptWriteSerializer,
        responses={201: serializers.ScriptSerializer},
    )
    def post(self, request: Request) -> Response:
        file = read_json_script(body_of(request, MAX_BYTES))
        with transaction.atomic():
            response = _saved(request, file, None)
        response.status_code = 201
        response["Location"] = reverse("api-script", args=[response.data["id"]])
        return response


class DraftView(EditorView):
    needs = {"DELETE": ("delete",)}

    @extend_schema(
        summary="Read a draft",
        parameters=[ETAG],
        responses={200: serializers.ScriptSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        return shown(base.script_or_404(id))

    @extend_schema(
        summary="Replace a draft",
        parameters=[if_match(required=True), ETAG],
        request=serializers.ScriptWriteSerializer,
        responses={200: serializers.ScriptSerializer},
    )
    def put(self, request: Request, id: str) -> Response:
        file = read_json_script(body_of(request, MAX_BYTES))
        with transaction.atomic():
            return _saved(request, file, base.draft_to_change(request, id, needs_etag=True))

    @extend_schema(
        summary="Delete a script and its revisions. Running games go on",
        parameters=[if_match()],
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        with transaction.atomic():
            base.draft_to_change(request, id).delete()
        return Response(status=204)


class ImportView(EditorView):
    @extend_schema(
        summary="Import a YAML file, or see what that would change",
        parameters=[serializers.ImportOptionsSerializer, if_match()],
        request=file_body("A script's YAML file."),
        responses={
            200: serializers.ImportedSerializer,
            201: serializers.ImportedSerializer,
        },
    )
    def post(self, request: Request) -> Response:
        options = validated(serializers.ImportOptionsSerializer, request.query_params.dict())
        file = read_script(body_of(request, MAX_BYTES))
        with transaction.atomic():
            into = _target(request, file, options.get("into"))
            done = import_script(
                file, publish=options["publish"], by=account_of(request), into=into
            )
            body: dict[str, Any] = {
                "id": None if done.is_new and options["dry_run"] else done.script.pk,
                "is_new": done.is_new,
                "changes": done.changes,
                **report_of(done.script, file),
            }
            transaction.set_rollback(options["dry_run"])
        status = 201 if done.is_new and not options["dry_run"] else 200
        return Response(serializers.ImportedSerializer(body).data, status)


class ExportView(EditorView):
    @extend_schema(summary="A draft as YAML", responses={(200, YAML): serializers.DOCUMENT})
    def get(self, request: Request, id: str) -> HttpResponse:
        text = export_script(base.script_or_404(id))
        headers = {"Content-Disposition": f'attachment; filename="script-{id}.yml"'}
        return HttpResponse(text, content_type=f"{YAML}; charset=utf-8", headers=headers)


class ZipView(EditorView):
    @extend_schema(
        summary="A draft as a zip, with its pictures, sounds, waivers and reviews",
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str) -> FileResponse:
        return archives.download(base.script_or_404(id), f"script-{id}")


class FormatView(BaseView):
    # It holds no script, and a text editor that fetches it has no token to send.
    scope = RouteScope.PUBLIC
    authentication_classes = []
    throttle_classes = []

    @extend_schema(summary="The JSON Schema of a script", responses={200: OpenApiTypes.OBJECT})
    def get(self, request: Request) -> Response:
        return Response(json_schema())


def _target(request: Request, file: ScriptFile, into: str | None) -> Target:
    if into is None:
        match = draft_revised_by(file.document)
        into = str(match.pk) if match else "new"
    if into != "new":
        return base.draft_to_change(request, into)
    if not base.may(request, "add"):
        raise PermissionDenied
    return "new"


def _saved(request: Request, file: ScriptFile, draft: Script | None) -> Response:
    before = document_of(draft) if draft else None
    script = store(file.document, draft)
    check_importable(script, before)
    history.remember(script, history.SnapshotReason.SAVE, account_of(request))
    return shown(script)


def shown(script: Script) -> Response:
    # The ETag first: if an edit lands in between, the next write is refused instead of undoing it.
    etag = base.etag_of(script)
    return Response(serializers.ScriptSerializer(script).data, headers={"ETag": etag})


class DraftPictureView(EditorView):
    @extend_schema(summary="Read a picture", responses={(200, "image/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: str, name: str) -> HttpResponse:
        picture = pictures.fetch(base.script_or_404(id).pictures.get(name, ""))
        if picture is None:
            raise _no_such_picture()
        return HttpResponse(picture[0], content_type=picture[1])

    @extend_schema(
        summary="Add or replace a picture. A role or clue shows it by naming it in `picture`",
        parameters=[if_match()],
        request=file_body("The picture's file."),
        responses={200: serializers.PictureSerializer},
    )
    def put(self, request: Request, id: str, name: str) -> Response:
        picture = pictures.clean(name, body_of(request, pictures.MAX_PICTURE_BYTES))
        _attach(request, id, name, picture)
        return Response({"name": name, "digest": picture.digest})

    @extend_schema(
        summary="Take a picture off the draft",
        parameters=[if_match()],
        responses={204: None},
    )
    def delete(self, request: Request, id: str, name: str) -> Response:
        return _detach(request, id, name, _no_such_picture())


class DraftSoundView(EditorView):
    @extend_schema(
        summary="Read a sound. Takes Range",
        responses={(200, "audio/*"): bytes, (206, "audio/*"): bytes, 416: None},
    )
    def get(self, request: Request, id: str, name: str) -> HttpResponseBase:
        sound = sounds.fetch(base.script_or_404(id).pictures.get(name, ""))
        if sound is None:
            raise NotFound(_("There is no such sound"))
        return downloads.respond(request, sound)

    @extend_schema(
        summary="Add or replace a sound. An item of `sounds` plays it by naming it in `file`",
        parameters=[if_match()],
        request=file_body("The sound's file."),
        responses={200: serializers.PictureSerializer},
    )
    def put(self, request: Request, id: str, name: str) -> Response:
        base.script_or_404(id)
        with TemporaryFile() as file:
            if request.stream:
                shutil.copyfileobj(request.stream, file)
            digest = sounds.put(name, file)
        _attach(request, id, name, digest)
        return Response({"name": name, "digest": digest})

    @extend_schema(
        summary="Take a sound off the draft", parameters=[if_match()], responses={204: None}
    )
    def delete(self, request: Request, id: str, name: str) -> Response:
        return _detach(request, id, name, NotFound(_("There is no such sound")))


@transaction.atomic
def _attach(request: Request, id: str, name: str, file: pictures.CleanPicture | str) -> None:
    script = base.draft_to_change(request, id)
    pictures.keep(script, name, file)
    history.remember(script, history.SnapshotReason.SAVE, account_of(request))


@transaction.atomic
def _detach(request: Request, id: str, name: str, if_missing: NotFound) -> Response:
    script = base.draft_to_change(request, id)
    if name not in script.pictures:
        raise if_missing
    pictures.detach(script, name)
    history.remember(script, history.SnapshotReason.SAVE, account_of(request))
    return Response(status=204)


def _no_such_picture() -> NotFound:
    return NotFound(_("This script has no picture of that name."))

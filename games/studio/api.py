"""An editor's preview of a draft, and its plays so far, over REST."""

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.permissions import Door
from games.api.serializers import Shape, ViewSerializer, shape
from games.models import Session
from games.studio import plays
from games.studio.rehearsal import Rehearsal
from rules.common.translation import word
from rules.engines.core.actors import DM, SCREEN
from rules.engines.jubensha.engine import Jubensha
from scripts_app.api.base import PROBLEMS, EditorView, Pages, script_or_404, valid
from scripts_app.studio.base import draft

StopSerializer = shape("Stop", id=s.CharField(), label=s.CharField())


class PreviewQuerySerializer(Shape):
    viewer = s.CharField(default="dm", help_text="`dm`, `screen` or a role's id.")
    at = s.CharField(required=False, help_text="A stop's id. By default, the opening.")


class PreviewSerializer(Shape):
    stops = StopSerializer(many=True, help_text="The moments that can be previewed.")
    view = ViewSerializer()


class PlayRecordSerializer(Shape):
    begun = s.IntegerField()
    finished = s.IntegerField()
    accusations = s.IntegerField(help_text="Finished games that had a culprit to catch.")
    caught = s.IntegerField()


class ClosingAnswerSerializer(Shape):
    question = s.CharField()
    role = s.CharField()
    text = s.CharField()


class PlaySerializer(Shape):
    played_at = s.DateTimeField()
    answers = ClosingAnswerSerializer(many=True)


class StudioView(EditorView):
    door = Door.CONTENT


class Preview(StudioView):
    @extend_schema(
        summary="The draft as one viewer would see it at one moment",
        parameters=[PreviewQuerySerializer],
        responses={200: PreviewSerializer, **PROBLEMS},
    )
    def get(self, request: Request, id: str) -> Response:
        asked = valid(PreviewQuerySerializer, request.query_params.dict())
        rehearsal = Rehearsal(draft(script_or_404(id)))
        viewers = {seat: seat for seat in rehearsal.story.seats} | {"dm": DM, "screen": SCREEN}
        stop = rehearsal.stop(asked.get("at", ""))
        if asked["viewer"] not in viewers or asked.get("at") not in (None, stop.id):
            raise NotFound(_("This draft has no such viewer or moment."))
        stops = [{"id": each.id, "label": word(each.label)} for each in rehearsal.stops]
        return Response({"stops": stops, "view": rehearsal.project(stop, viewers[asked["viewer"]])})


class PlayRecord(StudioView):
    @extend_schema(
        summary="How often the script was played, and its culprit caught",
        responses={200: PlayRecordSerializer, **PROBLEMS},
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(PlayRecordSerializer(plays.record(script_or_404(id))).data)


class Plays(StudioView):
    pagination_class = Pages

    @extend_schema(
        summary="The script's finished games, newest first, with the players' closing answers",
        responses={200: PlaySerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request, id: str) -> Response:
        finished = Session.objects.filter(
            game=Jubensha.id, source=str(script_or_404(id).pk), status=Session.Status.ENDED
        )
        pages = Pages()
        page = pages.paginate_queryset(finished.order_by("-created_at", "id"), request) or []
        return pages.get_paginated_response(PlaySerializer(map(_play, page), many=True).data)


def _play(session: Session) -> dict[str, object]:
    answers = [
        {"question": question, "role": answer.role, "text": answer.text}
        for question, given in plays.answers([session]).items()
        for answer in given
    ]
    return {"played_at": session.created_at, "answers": answers}


urlpatterns = [
    path("scripts/<slug:id>/preview/", Preview.as_view()),
    path("scripts/<slug:id>/record/", PlayRecord.as_view()),
    path("scripts/<slug:id>/plays/", Plays.as_view()),
]

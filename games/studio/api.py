"""An editor's preview of a draft, and its plays so far, over REST."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers import ViewSerializer, make_serializer
from games.models import Session
from games.studio import plays
from games.studio.rehearsal import Rehearsal
from rules.common.api.validation import validated
from rules.common.api.views import Pages
from rules.common.translation import word
from rules.engines.core.actors import DM, SCREEN
from rules.engines.jubensha.engine import Jubensha
from scripts_app.api.base import EditorView, script_or_404
from scripts_app.studio.base import draft

StopSerializer = make_serializer("Stop", id=s.CharField(), label=s.CharField())


class PreviewQuerySerializer(s.Serializer[Any]):
    viewer = s.CharField(default="dm", help_text="`dm`, `screen` or a role's id.")
    at = s.CharField(required=False, help_text="A stop's id. By default, the opening.")


class PreviewSerializer(s.Serializer[Any]):
    stops = StopSerializer(many=True, help_text="The moments that can be previewed.")
    view = ViewSerializer()


class PlayRecordSerializer(s.Serializer[Any]):
    begun = s.IntegerField()
    finished = s.IntegerField()
    accusations = s.IntegerField(help_text="Finished games that had a culprit to catch.")
    caught = s.IntegerField()


class ClosingAnswerSerializer(s.Serializer[Any]):
    question = s.CharField()
    role = s.CharField()
    text = s.CharField()


class PlaySerializer(s.Serializer[Any]):
    played_at = s.DateTimeField()
    answers = ClosingAnswerSerializer(many=True)


class PreviewView(EditorView):
    @extend_schema(
        summary="The draft as one viewer would see it at one moment",
        parameters=[PreviewQuerySerializer],
        responses={200: PreviewSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        asked = validated(PreviewQuerySerializer, request.query_params.dict())
        rehearsal = Rehearsal(draft(script_or_404(id)))
        viewers = {seat: seat for seat in rehearsal.story.seats} | {"dm": DM, "screen": SCREEN}
        stop = rehearsal.stop(asked.get("at", ""))
        if asked["viewer"] not in viewers or asked.get("at") not in (None, stop.id):
            raise NotFound(_("This draft has no such viewer or moment."))
        stops = [{"id": each.id, "label": word(each.label)} for each in rehearsal.stops]
        return Response(
            {"stops": stops, "view": rehearsal.project(stop, viewers[asked["viewer"]]).as_json()}
        )


class PlayRecordView(EditorView):
    @extend_schema(
        summary="How often the script was played, and its culprit caught",
        responses={200: PlayRecordSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(PlayRecordSerializer(plays.record(script_or_404(id))).data)


class PlaysView(EditorView):
    pagination_class = Pages

    @extend_schema(
        summary="The script's finished games, newest first, with the players' closing answers",
        responses={200: PlaySerializer(many=True)},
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
    path("scripts/<slug:id>/preview/", PreviewView.as_view()),
    path("scripts/<slug:id>/record/", PlayRecordView.as_view()),
    path("scripts/<slug:id>/plays/", PlaysView.as_view()),
]

"""Role configs and boards over REST."""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from rules.common.api.exceptions import Problem
from rules.common.api.headers import ETAG, check_etag, if_match
from rules.common.api.validation import body_of, file_body, validated
from rules.common.api.viewsets import RowsViewSet
from rules.common.markdown import MAX_BYTES
from rules.werewolf.api.serializers import (
    BoardFilter,
    BoardSerializer,
    RoleCheckSerializer,
    RoleConfigSerializer,
    RoleFilter,
)
from rules.werewolf.documents.checks import facts_of, findings_of
from rules.werewolf.documents.import_export import import_role, read_for, text_of
from rules.werewolf.documents.reading import RoleDocument
from rules.werewolf.models import Board, RoleConfig
from rules.werewolf.provider import PLAYABLE, boards_holding, playable_configs

MARKDOWN = "text/markdown"


@extend_schema_view(list=extend_schema(parameters=[RoleFilter]))
class RolesViewSet(RowsViewSet):
    """Werewolf role configs. A role with `abilities` is composed, and needs no code."""

    queryset = RoleConfig.objects.all()
    serializer_class = RoleConfigSerializer
    lookup_value_regex = r"[-\w]+"

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action != "list":
            return queryset
        asked = validated(RoleFilter, self.request.query_params.dict())
        if "team" in asked:
            queryset = queryset.filter(team=asked["team"])
        if "playable" in asked:
            queryset = queryset.filter(PLAYABLE if asked["playable"] else ~PLAYABLE)
        return queryset.filter(_named(asked.get("search", "")))

    def perform_destroy(self, instance: RoleConfig) -> None:
        if instance.is_built_in:
            raise Problem(409, "built-in", _("A built-in role cannot be deleted."))
        if boards := boards_holding(instance.id):
            message = _("These boards hold the role: %(boards)s")
            raise Problem(409, "in-use", message % {"boards": ", ".join(b.id for b in boards)})
        instance.delete()

    @extend_schema(parameters=[ETAG], responses={(200, MARKDOWN): OpenApiTypes.STR})
    @action(detail=True)
    def document(self, request: Request, pk: str) -> HttpResponse:
        """The role's document, or an outline filled in from its config."""
        config, kind = self.get_object(), f"{MARKDOWN}; charset=utf-8"
        return HttpResponse(text_of(config), content_type=kind, headers={"ETag": _etag(config)})

    @extend_schema(
        parameters=[if_match(), ETAG],
        request=file_body("The role's Markdown file."),
        responses={200: RoleCheckSerializer, 201: RoleCheckSerializer},
    )
    @document.mapping.put
    def write_document(self, request: Request, pk: str) -> Response:
        """Replace the document. A playable role plays as before; a new one is not playable."""
        document = read_for(pk, body_of(request, MAX_BYTES))
        with transaction.atomic():
            stored = RoleConfig(id=pk).stored(lock=True)
            if stored is None and not request.user.has_perm("rules.add_roleconfig"):
                raise PermissionDenied
            check_etag(request, _etag(stored) if stored else "")
            config, is_new = import_role(document)
        return Response(_check(document), 201 if is_new else 200, headers={"ETag": _etag(config)})

    @extend_schema(responses={200: RoleCheckSerializer})
    @action(detail=True)
    def findings(self, request: Request, pk: str) -> Response:
        """What `check_role` says of the role's document."""
        return Response(_check(read_for(pk, text_of(self.get_object()).encode())))


@extend_schema_view(list=extend_schema(parameters=[BoardFilter]))
class BoardsViewSet(RowsViewSet):
    """Werewolf boards. One that cannot be played is refused."""

    queryset = Board.objects.all()
    serializer_class = BoardSerializer
    lookup_value_regex = r"[-\w]+"

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action != "list":
            return queryset
        asked = validated(BoardFilter, self.request.query_params.dict())
        if "seats" in asked:
            queryset = queryset.filter(seats=asked["seats"])
        if "role" in asked:
            queryset = queryset.filter(id__in=[board.id for board in boards_holding(asked["role"])])
        return queryset.filter(_named(asked.get("search", "")))


def _named(words: str) -> Q:
    return Q(id__icontains=words) | Q(name_zh__icontains=words) | Q(name_en__icontains=words)


def _check(document: RoleDocument) -> dict[str, object]:
    findings = findings_of(document, playable_configs())
    return facts_of(document) | {"findings": [asdict(finding) for finding in findings]}


def _etag(config: RoleConfig) -> str:
    return f'"{config.fingerprint}"'


router = SimpleRouter()
router.register("roles", RolesViewSet)
router.register("boards", BoardsViewSet)

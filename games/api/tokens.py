"""An account's own tokens."""

from typing import cast

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.base import PROBLEMS, account_of, page_of
from games.api.permissions import Door, lacking
from games.api.serializers import Shape
from games.models import TOKEN_NAME_LENGTH, ApiToken, Scope
from games.services import api_tokens
from rules.common.api.validation import exactly
from rules.common.api.views import Pages, valid


class NewTokenSerializer(Shape):
    name = s.CharField(max_length=TOKEN_NAME_LENGTH)
    scopes = s.ListField(child=s.ChoiceField(Scope.values), min_length=1)


class TokenSerializer(Shape):
    id = s.IntegerField()
    account = s.CharField()
    name = s.CharField(allow_blank=True)
    scopes = s.SerializerMethodField(help_text="Less those that the account may not use.")
    created_at = s.DateTimeField()

    @extend_schema_field(s.ListField(child=s.ChoiceField(Scope.values)))
    def get_scopes(self, token: ApiToken) -> list[Scope]:
        return api_tokens.usable_scopes(token)


class IssuedTokenSerializer(TokenSerializer):
    token = s.CharField(help_text="Shown only this once.")


class TokenFilterSerializer(Shape):
    search = s.CharField(default="", allow_blank=True, max_length=200, help_text="In the name.")


class Tokens(APIView):
    door = Door.TOKENS
    pagination_class = Pages

    @extend_schema(
        operation_id="tokens_list",
        summary="List this account's tokens, oldest first",
        parameters=[TokenFilterSerializer],
        responses={200: TokenSerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request) -> Response:
        words = valid(TokenFilterSerializer, request.query_params.dict())["search"]
        found = _own(request).filter(name__icontains=words).order_by("pk")
        return page_of(request, found, TokenSerializer)

    @extend_schema(
        summary="Issue a token, with no scope that this one lacks",
        request=NewTokenSerializer,
        responses={201: IssuedTokenSerializer, **PROBLEMS},
    )
    def post(self, request: Request) -> Response:
        body = exactly(NewTokenSerializer, request.data)
        if beyond := set(body["scopes"]).difference(api_tokens.usable_scopes(_used(request))):
            raise lacking(min(beyond))
        row, token = api_tokens.issue(account_of(request), body["name"], body["scopes"])
        return Response({**TokenSerializer(row).data, "token": token}, 201)


class OneToken(APIView):
    door = Door.TOKENS

    @extend_schema(summary="Revoke a token", responses={204: None, **PROBLEMS})
    def delete(self, request: Request, id: int) -> Response:
        get_object_or_404(_own(request), pk=id).delete()
        return Response(status=204)


class CurrentToken(APIView):
    door = Door.ACCOUNT

    @extend_schema(summary="Describe this token", responses={200: TokenSerializer, **PROBLEMS})
    def get(self, request: Request) -> Response:
        return Response(TokenSerializer(_used(request)).data)

    @extend_schema(summary="Revoke this token", responses={204: None, **PROBLEMS})
    def delete(self, request: Request) -> Response:
        _used(request).delete()
        return Response(status=204)


def _own(request: Request) -> QuerySet[ApiToken]:
    return account_of(request).api_tokens.all()


def _used(request: Request) -> ApiToken:
    return cast(ApiToken, request.auth)

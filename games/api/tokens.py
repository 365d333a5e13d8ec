"""An account's own tokens."""

from typing import Any, cast

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.permissions import insufficient_scope
from games.models import TOKEN_NAME_LENGTH, ApiToken, Scope
from games.services import api_tokens
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated
from rules.common.api.views import BaseView, Pages, account_of, paginated


class NewTokenSerializer(s.Serializer[Any]):
    name = s.CharField(max_length=TOKEN_NAME_LENGTH)
    scopes = s.ListField(child=s.ChoiceField(Scope.values), min_length=1)


class TokenSerializer(s.Serializer[Any]):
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


class TokenFilterSerializer(s.Serializer[Any]):
    search = s.CharField(default="", allow_blank=True, max_length=200, help_text="In the name.")


class TokensView(BaseView):
    scope = RouteScope.TOKENS
    pagination_class = Pages

    @extend_schema(
        operation_id="tokens_list",
        summary="List this account's tokens, oldest first",
        parameters=[TokenFilterSerializer],
        responses={200: TokenSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        words = validated(TokenFilterSerializer, request.query_params.dict())["search"]
        found = _own(request).filter(name__icontains=words).order_by("pk")
        return paginated(request, found, TokenSerializer)

    @extend_schema(
        summary="Issue a token, with no scope that this one lacks",
        request=NewTokenSerializer,
        responses={201: IssuedTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        body = validated(NewTokenSerializer, request.data, strict=True)
        if beyond := set(body["scopes"]).difference(api_tokens.usable_scopes(_used(request))):
            raise insufficient_scope(min(beyond))
        row, token = api_tokens.issue(account_of(request), body["name"], body["scopes"])
        return Response({**TokenSerializer(row).data, "token": token}, 201)


class OneTokenView(BaseView):
    scope = RouteScope.TOKENS

    @extend_schema(summary="Revoke a token", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        get_object_or_404(_own(request), pk=id).delete()
        return Response(status=204)


class CurrentTokenView(BaseView):
    scope = RouteScope.ACCOUNT

    @extend_schema(summary="Describe this token", responses={200: TokenSerializer})
    def get(self, request: Request) -> Response:
        return Response(TokenSerializer(_used(request)).data)

    @extend_schema(summary="Revoke this token", responses={204: None})
    def delete(self, request: Request) -> Response:
        _used(request).delete()
        return Response(status=204)


def _own(request: Request) -> QuerySet[ApiToken]:
    return account_of(request).api_tokens.all()


def _used(request: Request) -> ApiToken:
    return cast(ApiToken, request.auth)

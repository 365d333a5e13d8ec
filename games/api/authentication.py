"""Bearer tokens: an account's, a session's DM's, or a seat's."""

from django.contrib.auth.models import AnonymousUser, User
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from games.models import ApiToken, Seat
from games.reads.access import Access, hosted_sessions
from games.tokens import digest


class BearerAuthentication(TokenAuthentication):
    """`request.auth` is an Access for a table's token, and the ApiToken for an account's."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User | AnonymousUser, Access | ApiToken]:
        wanted = digest(key)
        seats = Seat.objects.filter(token_digest=wanted)
        if session_id := seats.values_list("session_id", flat=True).first():
            return AnonymousUser(), Access.seat(session_id, key)
        sessions = hosted_sessions().filter(dm_token_digest=wanted)
        if session_id := sessions.values_list("id", flat=True).first():
            return AnonymousUser(), Access.dm(session_id)
        tokens = ApiToken.objects.select_related("account").filter(account__is_active=True)
        if token := tokens.filter(digest=wanted).first():
            return token.account, token
        raise AuthenticationFailed(_("That token is not valid, or has been revoked"))

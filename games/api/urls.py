from django.urls import URLPattern, URLResolver, include, path, re_path

from games.api import catalogue, hosting, seats, tokens, views
from games.api.exceptions import unknown_route
from games.api.openapi import pages
from games.api.permissions import Door


def _reads(door: Door) -> list[URLPattern]:
    return [
        path("view/", views.SessionView.as_view(door=door)),
        path("log/", views.SessionLog.as_view(door=door)),
        path("recap/", views.SessionRecap.as_view(door=door)),
        path("stream/", views.SessionStream.as_view(door=door)),
        path("pictures/<slug:digest>/", views.SessionPicture.as_view(door=door)),
    ]


of_seat = [
    path("", seats.OneSeat.as_view()),
    path("free/", seats.FreeSeat.as_view()),
    path("swap/", seats.SwapSeat.as_view()),
    path("reissue/", seats.ReissueSeat.as_view()),
    path("invite/", seats.InviteToSeat.as_view()),
    path("take/", seats.TakeSeat.as_view()),
]
of_session: list[URLPattern | URLResolver] = [
    path("actions/", views.SessionActions.as_view()),
    *_reads(Door.TABLE),
    # As with the big screen's page, the table's id is enough.
    path("screen/", include(_reads(Door.PUBLIC))),
    path("", hosting.OneSession.as_view()),
    path("again/", hosting.SessionAgain.as_view()),
    path("content/", hosting.SessionContent.as_view()),
    path("options/", hosting.SessionOptions.as_view()),
    path("take-over/", hosting.TakeOver.as_view()),
    path("narration/", hosting.Narrating.as_view()),
    path("narration/heard/", hosting.CallHeard.as_view()),
    path("dm-token/", hosting.DmToken.as_view()),
    path("leave/", seats.LeaveSeat.as_view()),
    path("seats/<str:seat>/", include(of_seat)),
]
urlpatterns = [
    path("sessions/", hosting.Sessions.as_view()),
    path("sessions/<uuid:id>/", include(of_session)),
    path("rooms/<str:code>/", seats.Room.as_view()),
    path("games/", catalogue.Games.as_view()),
    path("games/<slug:game>/listings/", catalogue.Listings.as_view()),
    path("games/<slug:game>/listings/<str:id>/", catalogue.OneListing.as_view()),
    path("tokens/", tokens.Tokens.as_view()),
    path("tokens/current/", tokens.CurrentToken.as_view()),
    path("tokens/<int:id>/", tokens.OneToken.as_view()),
    path("schema/", pages.document, name="api-schema"),
    path("docs/", pages.browser),
    re_path("", unknown_route),
]

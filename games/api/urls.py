from django.urls import URLPattern, URLResolver, include, path, re_path

from games.api import catalogue, hosting, seats, tokens, views
from games.api.exceptions import unknown_route
from games.api.openapi import pages
from rules.common.api.permissions import RouteScope


def _reads(scope: RouteScope) -> list[URLPattern]:
    return [
        path("view/", views.SessionView.as_view(scope=scope)),
        path("log/", views.SessionLogView.as_view(scope=scope)),
        path("recap/", views.SessionRecapView.as_view(scope=scope)),
        path("stream/", views.SessionStreamView.as_view(scope=scope)),
        path("pictures/<slug:digest>/", views.SessionPictureView.as_view(scope=scope)),
        path("sounds/<slug:digest>/", views.SessionSoundView.as_view(scope=scope)),
    ]


of_seat = [
    path("", seats.OneSeatView.as_view()),
    path("free/", seats.FreeSeatView.as_view()),
    path("swap/", seats.SwapSeatView.as_view()),
    path("reissue/", seats.ReissueSeatView.as_view()),
    path("invite/", seats.InviteToSeatView.as_view()),
    path("take/", seats.TakeSeatView.as_view()),
]
of_session: list[URLPattern | URLResolver] = [
    path("actions/", views.SessionActionsView.as_view()),
    *_reads(RouteScope.TABLE),
    # As with the big screen's page, the table's id is enough.
    path("screen/", include(_reads(RouteScope.PUBLIC))),
    path("", hosting.OneSessionView.as_view()),
    path("again/", hosting.SessionAgainView.as_view()),
    path("content/", hosting.SessionContentView.as_view()),
    path("options/", hosting.SessionOptionsView.as_view()),
    path("take-over/", hosting.TakeOverView.as_view()),
    path("narration/", hosting.NarratingView.as_view()),
    path("narration/heard/", hosting.CallHeardView.as_view()),
    path("dm-token/", hosting.DmTokenView.as_view()),
    path("leave/", seats.LeaveSeatView.as_view()),
    path("seats/<str:seat>/", include(of_seat)),
]
urlpatterns = [
    path("sessions/", hosting.SessionsView.as_view()),
    path("sessions/<uuid:id>/", include(of_session)),
    path("rooms/<str:code>/", seats.RoomView.as_view()),
    path("games/", catalogue.GamesView.as_view()),
    path("games/<slug:game>/listings/", catalogue.ListingsView.as_view()),
    path("games/<slug:game>/listings/<str:id>/", catalogue.OneListingView.as_view()),
    path("games/<slug:game>/listings/<str:id>/cover/", catalogue.CoverView.as_view()),
    path("tokens/", tokens.TokensView.as_view()),
    path("tokens/current/", tokens.CurrentTokenView.as_view()),
    path("tokens/<int:id>/", tokens.OneTokenView.as_view()),
    path("schema/", pages.document, name="api-schema"),
    path("docs/", pages.browser),
    re_path("", unknown_route),
]

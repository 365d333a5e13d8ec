from django.contrib.auth.views import LoginView, LogoutView
from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from games.web import dialogs, hosting, joining, table
from games.web.converters import ScannedCode


class PageName(StringConverter):
    regex = "dm|seat|screen|join"


register_converter(PageName, "page")
register_converter(ScannedCode, "scanned")

for_dm = [
    path("content/", hosting.change_content),
    path("address/", dialogs.address),
    path("options/", dialogs.options),
    path("seats/<int:number>/", dialogs.seat),
    path("take-over/", hosting.take_over),
    path("narration/on/", hosting.narrate, {"on": True}),
    path("narration/off/", hosting.narrate, {"on": False}),
    path("narration/heard/<int:number>/", hosting.call_heard),
    path("again/", hosting.play_again),
    path("close/", hosting.close_table),
]
for_table: list[URLPattern | URLResolver] = [
    path("<page:page>/act/", table.act),
    path("dm/", include(for_dm), {"page": "dm"}),
    path("join/", joining.seat_picker),
    path("join/take/", joining.take_seat, {"page": "join"}),
    path("seat/leave/", joining.leave_seat, {"page": "seat"}),
    path("<page:page>/", table.show, name="table"),
    path("<page:page>/stream/", table.stream),
    path("<page:page>/log/", table.full_log),
    path("<page:page>/pictures/<slug:digest>/", table.picture),
    path("<page:page>/sounds/<slug:digest>/", table.sound),
]
urlpatterns = [
    path("t/<uuid:session_id>/", include(for_table)),
    path("", hosting.home, name="home"),
    path("healthz", hosting.healthz),
    path("login/", LoginView.as_view(template_name="games/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", hosting.ChangePassword.as_view(), name="change-password"),
    path("new/", hosting.new_table, name="new-table"),
    path("alone/", hosting.play_alone, name="play-alone"),
    path("r/", joining.room, name="find-room"),
    path("r/<scanned:code>/", joining.room, name="room"),
    path("r/<str:code>/", joining.room),
    path("join/<str:secret>/", joining.join_link, name="join"),
]

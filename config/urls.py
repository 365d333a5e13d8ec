from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    # First, since most requests are a table's.
    path("", include("games.web.urls")),
    path("admin/", admin.site.urls),
    path("i18n/", include("django.conf.urls.i18n")),
    path("api/v1/", include("rules.urls")),
    path("api/v1/", include("scripts_app.api.urls")),
    path("api/v1/", include("games.studio.api")),
    path("api/v1/", include("games.studio.kits.api")),
    path("", include("games.seasons.urls")),
    path("api/v1/", include("games.api.urls")),
    path("", include("games.ops.urls")),
    path("studio/", include("scripts_app.studio.urls")),
    path("", include("games.studio.urls")),
]

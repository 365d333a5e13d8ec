from django.urls import include, path

from games.studio import library, plays, preview
from scripts_app.studio.views import picture, sound

of_script = [
    path("preview/", preview.preview, name="studio-preview"),
    path("preview/frame/", preview.frame, name="studio-frame"),
    # A table's pages ask for their pictures by a relative address.
    path("preview/frame/pictures/<slug:digest>/", picture),
    path("preview/frame/sounds/<slug:digest>/", sound),
    path("plays/", plays.plays, name="studio-plays"),
]
urlpatterns = [
    path("library/", library.library, name="library"),
    path("library/covers/<slug:digest>/", library.cover, name="library-cover"),
    path("studio/scripts/<int:script_id>/", include(of_script)),
]

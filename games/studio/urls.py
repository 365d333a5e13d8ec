from django.urls import include, path

from games.studio import library, plays, preview
from games.studio.kits import pages as kits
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
    path("studio/kits/", kits.upload, name="studio-kits"),
    path("studio/kits/<int:kit_id>/", kits.kit, name="studio-kit"),
    path("studio/kits/<int:kit_id>/progress/", kits.progress, name="studio-kit-progress"),
    path("studio/thumbnails/<slug:digest>/", kits.thumbnail, name="studio-thumbnail"),
    path("studio/scripts/<int:script_id>/", include(of_script)),
]

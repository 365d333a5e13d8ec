from django.urls import include, path

from games.studio import books, library, pictures, plays, preview, printing, story_map

of_script = [
    path("preview/", preview.preview, name="studio-preview"),
    path("preview/frame/", preview.frame, name="studio-frame"),
    # A table's pages ask for their pictures by a relative address.
    path("preview/frame/pictures/<slug:digest>/", pictures.picture),
    path("books/", books.books, name="studio-books"),
    path("map/", story_map.story_map, name="studio-map"),
    path("print/", printing.print_set, name="studio-print"),
    path("plays/", plays.plays, name="studio-plays"),
]
urlpatterns = [
    path("library/", library.library, name="library"),
    path("studio/scripts/<int:script_id>/", include(of_script)),
    path("studio/pictures/<slug:digest>/", pictures.picture, name="studio-picture"),
]

from django.urls import path

from scripts_app.studio import printing, views

urlpatterns = [
    path("scripts/<int:script_id>/books/", views.books, name="studio-books"),
    path("scripts/<int:script_id>/map/", views.story_map, name="studio-map"),
    path("scripts/<int:script_id>/print/", printing.print_set, name="studio-print"),
    # The print set shares a table's macros, which ask for pictures by a relative address.
    path("scripts/<int:script_id>/print/pictures/<slug:digest>/", views.picture),
    path("pictures/<slug:digest>/", views.picture, name="studio-picture"),
]

from django.urls import path

from scripts_app.studio import printing, views

urlpatterns = [
    path("scripts/<int:script_id>/books/", views.books, name="studio-books"),
    path("scripts/<int:script_id>/map/", views.story_map, name="studio-map"),
    path("scripts/<int:script_id>/print/", printing.print_set, name="studio-print"),
    path("pictures/<slug:digest>/", views.picture, name="studio-picture"),
]

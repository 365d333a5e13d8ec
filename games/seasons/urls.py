from django.urls import include, path

from games.seasons import api, views

rest = [
    path("members/", api.MembersView.as_view()),
    path("members/<int:id>/", api.OneMemberView.as_view()),
    path("members/<int:id>/merge/", api.MergeMemberView.as_view()),
    path("season-points/", api.SeasonPointsView.as_view()),
    path("seasons/", api.SeasonsView.as_view()),
    path("seasons/<int:id>/", api.OneSeasonView.as_view()),
    path("seasons/<int:id>/standings/", api.StandingsView.as_view()),
    path("seasons/<int:id>/export/", api.SeasonExportView.as_view()),
    path("seasons/<int:id>/adjustments/", api.AdjustmentsView.as_view()),
    path("adjustments/<int:id>/", api.OneAdjustmentView.as_view()),
    path("results/", api.ResultsView.as_view()),
    path("results/<int:id>/", api.OneResultView.as_view()),
    path("board-records/", api.BoardRecordsView.as_view()),
]
urlpatterns = [
    path("api/v1/", include(rest)),
    path("seasons/", views.club, name="club"),
    path("seasons/new/", views.edit_season, name="new-season"),
    path("seasons/<int:id>/", views.season, name="season"),
    path("seasons/<int:id>/edit/", views.edit_season, name="edit-season"),
    path("seasons/<int:id>/screen/", views.screen, name="season-screen"),
    path("seasons/<int:id>/export/", views.export, name="season-export"),
    path("adjustments/<int:id>/withdraw/", views.withdraw, name="withdraw-adjustment"),
    path("members/", views.members, name="members"),
    path("members/<int:id>/", views.member, name="member"),
    path("results/", views.results, name="results"),
    path("results/<int:id>/", views.result, name="result"),
    path("board-records/", views.boards, name="board-records"),
    path("t/<uuid:session_id>/join/greeting/", views.greet, {"page": "join"}),
    path("tv/<slug:key>/", views.shared_screen, name="shared-standings"),
]

from django.urls import path

from scripts_app.api import drafts, findings, history, studio

urlpatterns = [
    path("schema/script/", drafts.FormatView.as_view()),
    path("scripts/", drafts.ScriptsView.as_view()),
    path("scripts/import/", drafts.ImportView.as_view()),
    path("scripts/<slug:id>/", drafts.DraftView.as_view(), name="api-script"),
    path("scripts/<slug:id>/export/", drafts.ExportView.as_view()),
    path("scripts/<slug:id>/zip/", drafts.ZipView.as_view()),
    path("scripts/<slug:id>/print/", studio.PrintSetView.as_view()),
    path("scripts/<slug:id>/map/", studio.StoryMapView.as_view()),
    path("scripts/<slug:id>/findings/", findings.FindingsView.as_view()),
    path("scripts/<slug:id>/waivers/", findings.WaiversView.as_view()),
    path("scripts/<slug:id>/reviews/", findings.ReviewsView.as_view()),
    path("scripts/<slug:id>/publish/", history.PublishView.as_view()),
    path("scripts/<slug:id>/revisions/", history.RevisionsView.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/", history.OneRevisionView.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/changes/", history.ChangesView.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/revert/", history.RevertView.as_view()),
    path("scripts/<slug:id>/snapshots/", history.SnapshotsView.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/", history.OneSnapshotView.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/changes/", history.ChangesView.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/revert/", history.RevertView.as_view()),
    path("scripts/<slug:id>/duplicate/", history.DuplicateView.as_view()),
    path("scripts/<slug:id>/pictures/<str:name>/", drafts.DraftPictureView.as_view()),
    path("scripts/<slug:id>/sounds/<str:name>/", drafts.DraftSoundView.as_view()),
]

from django.urls import path

from scripts_app.api import drafts, findings, history, pictures, revisions

urlpatterns = [
    path("schema/script/", drafts.Format.as_view()),
    path("scripts/", drafts.Scripts.as_view()),
    path("scripts/import/", drafts.Import.as_view()),
    path("scripts/<slug:id>/", drafts.Draft.as_view(), name="api-script"),
    path("scripts/<slug:id>/export/", drafts.Export.as_view()),
    path("scripts/<slug:id>/findings/", findings.Findings.as_view()),
    path("scripts/<slug:id>/waivers/", findings.Waivers.as_view()),
    path("scripts/<slug:id>/reviews/", findings.Reviews.as_view()),
    path("scripts/<slug:id>/publish/", revisions.Publish.as_view()),
    path("scripts/<slug:id>/revisions/", revisions.Revisions.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/", revisions.OneRevision.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/changes/", history.Changes.as_view()),
    path("scripts/<slug:id>/revisions/<int:number>/revert/", history.Revert.as_view()),
    path("scripts/<slug:id>/snapshots/", history.Snapshots.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/", history.OneSnapshot.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/changes/", history.Changes.as_view()),
    path("scripts/<slug:id>/snapshots/<int:snapshot>/revert/", history.Revert.as_view()),
    path("scripts/<slug:id>/duplicate/", history.Duplicate.as_view()),
    path("scripts/<slug:id>/pictures/<str:name>/", pictures.DraftPicture.as_view()),
]

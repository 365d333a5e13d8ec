from django.urls import path, re_path
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.views import SpectacularAPIView

from games.api import views
from games.api.problems import unknown_route

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(renderer_classes=[OpenApiJsonRenderer2])),
    path("sessions/", views.Sessions.as_view()),
    path("sessions/<uuid:id>/view/", views.SessionView.as_view()),
    path("sessions/<uuid:id>/actions/", views.SessionActions.as_view()),
    path("sessions/<uuid:id>/again/", views.SessionAgain.as_view()),
    path("sessions/<uuid:id>/log/", views.SessionLog.as_view()),
    path("sessions/<uuid:id>/stream/", views.SessionStream.as_view()),
    path("sessions/<uuid:id>/pictures/<slug:digest>/", views.SessionPicture.as_view()),
    re_path("", unknown_route),
]

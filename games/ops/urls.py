from django.urls import path

from games.ops import views

urlpatterns = [path("readyz", views.readyz), path("metrics", views.metrics)]

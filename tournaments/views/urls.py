from django.urls import include, path

urlpatterns = [
    path("", include("tournaments.views.pairing.urls")),
]

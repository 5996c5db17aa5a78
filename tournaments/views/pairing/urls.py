from django.urls import path

from tournaments.views.pairing import links

urlpatterns = [
    path("", links.home, name="home"),
    path("pair/<str:token>/", links.pair, name="pair"),
]

from django.urls import path

from tournaments.views.board import screen

urlpatterns = [path("", screen.board, name="board")]

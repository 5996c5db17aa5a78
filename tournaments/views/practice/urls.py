from django.urls import path

from tournaments.views.practice import table

urlpatterns = [
    path("", table.show, name="practice"),
    path("start/", table.start, name="practice-start"),
    path("move/", table.move, name="practice-move"),
    path("clear/", table.clear, name="practice-clear"),
    path("rules/", table.rules, name="practice-rules"),
    path("invite/", table.invite, name="practice-invite"),
]

from django.urls import include, path

from tournaments.views.desk import opening, play, settings

at_a_table = [
    path("answer/", play.answer_call, name="answer-call"),
]
in_a_night = [
    path("play/", play.play, name="play"),
    path("play/last-game/", play.last_game, name="last-game"),
    path("play/<int:number>/", include(at_a_table)),
]
urlpatterns = [
    path("first-run/", settings.first_run, name="first-run"),
    path("settings/club/", settings.club_settings, name="club-settings"),
    path("settings/rules/", settings.house_rules, name="house-rules"),
    path("tonight/", opening.tonight, name="tonight"),
    path("tonight/open/", opening.open_night, name="open-night"),
    path("tonight/plan/", opening.plan_line, name="plan"),
    path("tonight/<int:night_id>/", include(in_a_night)),
    path("past-nights/new/", opening.paper_night, name="paper-night"),
]

from django.urls import path

from tournaments.views.table import more, play, referee

urlpatterns = [
    path("", play.show, name="table"),
    path("record/", play.record, name="record"),
    path("undo/", play.undo, name="undo"),
    path("start/", play.start, name="start-game"),
    path("new-seats/", play.use_new_seats, name="use-new-seats"),
    path("dealt/", play.dealt, name="say-dealt"),
    path("more/", more.more, name="more"),
    path("just-winners/", more.just_winners, name="just-winners"),
    path("standings/", more.standings, name="table-standings"),
    path("icon/", more.icon, name="table-icon"),
    path("rules/", referee.rules, name="table-rules"),
    path("not-playing/", more.not_playing, name="not-playing"),
    path("unlisted/", more.unlisted, name="unlisted"),
    path("more/cards/", referee.check_cards, name="referee"),  # instead of the plain entry page
    path("more/<slug:kind>/", more.entry, name="entry"),
    path("call/", more.call, name="call-organizer"),
]

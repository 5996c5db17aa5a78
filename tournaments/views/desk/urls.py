from django.urls import URLPattern, URLResolver, include, path

from tournaments.models import Verb
from tournaments.views import undo
from tournaments.views.desk import (
    closing,
    conflicts,
    corrections,
    groups,
    opening,
    paper,
    play,
    quitting,
    settings,
    tables,
    winners,
    winners_grid,
)
from tournaments.views.desk.help import help_page

change_step = corrections.change_step
in_a_game = [
    path("", tables.history, name="history"),
    path("winners/", winners.change, name="winners"),
    path("rounds/", paper.paper_rounds, name="paper-rounds"),
    path("rounds/<slug:kind>/", paper.paper_rounds, name="paper-rounds"),
    path("undo/", paper.undo, name="paper-undo"),
    path("<int:line>/change/", change_step, {"verb": Verb.REPLACE}, name="change-step"),
    path("<int:line>/insert/", change_step, {"verb": Verb.INSERT}, name="insert-step"),
    path("<int:line>/remove/", change_step, {"verb": Verb.VOID}, name="remove-step"),
    path("seat-order/", corrections.seat_order, name="seat-order"),
    path("add-player/", corrections.add_unlisted, name="add-unlisted"),
    path("cancel/", corrections.cancel, name="cancel-game"),
]
at_a_table: list[URLPattern | URLResolver] = [
    path("", tables.table, name="desk-table"),
    path("answer/", play.answer_call, name="answer-call"),
    path("winners/", winners.enter, name="winners"),
    path("mark/", winners_grid.mark, name="mark-winner"),
    path("games/<str:key>/", include(in_a_game)),
]
in_a_night: list[URLPattern | URLResolver] = [
    path("play/", play.play, name="play"),
    path("play/winners/", play.play, {"grid": True}, name="winners-grid"),
    path("play/calls/", play.calls, name="calls"),
    path("play/last-game/", play.last_game, name="last-game"),
    path("play/<int:number>/", include(at_a_table)),
    path("conflicts/<int:conflict_id>/", conflicts.compare, name="conflict"),
    path("close/", closing.close, name="close-night"),
    path("reopen/", closing.reopen, name="reopen-night"),
    path("remove/", closing.remove, name="remove-night"),
]
urlpatterns = [
    path("first-run/", settings.first_run, name="first-run"),
    path("settings/club/", settings.club_settings, name="club-settings"),
    path("settings/rules/", settings.house_rules, name="house-rules"),
    path("undo/<int:undo_id>/", undo.undo, name="undo-action"),
    path("settings/groups/", groups.groups, name="groups"),
    path("settings/groups/new/", groups.add, name="add-group"),
    path("settings/groups/<int:group_id>/", groups.edit, name="edit-group"),
    path("help/", help_page, name="help"),
    path("quit/", quitting.quit_cardnight, name="quit"),
    path("tonight/", opening.tonight, name="tonight"),
    path("tonight/open/", opening.open_night, name="open-night"),
    path("tonight/plan/", opening.plan_line, name="plan"),
    path("tonight/<int:night_id>/", include(in_a_night)),
    path("past-nights/", closing.past_nights, name="past-nights"),
    path("past-nights/new/", opening.paper_night, name="paper-night"),
]

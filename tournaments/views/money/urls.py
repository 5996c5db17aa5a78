from django.urls import path

from tournaments.views.money import (
    accounts,
    awards,
    door_prizes,
    night_details,
    pay_out,
    settings,
    settling,
)

urlpatterns = [
    path("tonight/<int:night_id>/pay-out/", pay_out.pay_out, name="pay-out"),
    path("tonight/<int:night_id>/settle-up/", settling.settle_up, name="settle-up"),
    path("tonight/<int:night_id>/settle-up/all/", settling.tick_all, name="tick-off-everyone"),
    path("tonight/<int:night_id>/settle-up/prizes/", settling.tick_prizes, name="tick-off-prizes"),
    path("tonight/<int:night_id>/settle-up/<int:visit_id>/", settling.tick, name="tick-off"),
    path("tonight/<int:night_id>/settle-up/<int:visit_id>/undo/", settling.untick, name="untick"),
    path("tonight/<int:night_id>/awards/", awards.awards, name="awards"),
    path("tonight/<int:night_id>/awards/<int:award_id>/", awards.remove, name="remove-award"),
    path("tonight/<int:night_id>/door-prize/", door_prizes.draw, name="door-prize"),
    path(
        "tonight/<int:night_id>/door-prize/<int:award_id>/",
        door_prizes.winner,
        name="door-prize-winner",
    ),
    path("tonight/<int:night_id>/details/", night_details.details, name="night-details"),
    path("players/<int:player_id>/money/", accounts.account, name="account"),
    path("players/<int:player_id>/money/undo/", accounts.undo_payment, name="undo-payment"),
    path("settings/money/", settings.money_settings, name="money-settings"),
]

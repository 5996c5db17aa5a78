from django.urls import path

from tournaments.views.money import awards, pay_out, settings, settling

urlpatterns = [
    path("tonight/<int:night_id>/pay-out/", pay_out.pay_out, name="pay-out"),
    path("tonight/<int:night_id>/settle-up/", settling.settle_up, name="settle-up"),
    path("tonight/<int:night_id>/settle-up/all/", settling.tick_all, name="tick-off-everyone"),
    path("tonight/<int:night_id>/settle-up/<int:visit_id>/", settling.tick, name="tick-off"),
    path("tonight/<int:night_id>/settle-up/<int:visit_id>/undo/", settling.untick, name="untick"),
    path("tonight/<int:night_id>/awards/", awards.awards, name="awards"),
    path("tonight/<int:night_id>/awards/<int:award_id>/", awards.remove, name="remove-award"),
    path("settings/money/", settings.money_settings, name="money-settings"),
]

from django.urls import path

from tournaments.views.games import choosing, scoring

urlpatterns = [
    path("count/<slug:slug>/", scoring.count_cards, name="count-cards"),
    path("table/<int:number>/count/", scoring.count_at_table, name="count-at-table"),
    path("table/<int:number>/scores/", scoring.score_sheet, name="score-sheet"),
    path("table/<int:number>/game/", choosing.at_tablet, name="choose-game"),
    path("tonight/<int:night_id>/tables/<int:number>/game/", choosing.at_desk, name="table-game"),
    path("tonight/<int:night_id>/tables/<int:number>/split/", choosing.split, name="split-table"),
]

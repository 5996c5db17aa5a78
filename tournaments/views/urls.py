from django.urls import include, path

urlpatterns = [
    path("table/<int:number>/", include("tournaments.views.table.urls")),
    path("tablet/", include("tournaments.views.tablet.urls")),
    path("", include("tournaments.views.backups.urls")),
    path("", include("tournaments.views.money.urls")),
    path("", include("tournaments.views.desk.urls")),
    path("", include("tournaments.views.drives.urls")),
    path("board/", include("tournaments.views.board.urls")),
    path("", include("tournaments.views.games.urls")),
    path("", include("tournaments.views.pairing.urls")),
    path("print/", include("tournaments.views.printouts.urls")),
    path("", include("tournaments.views.seasons.urls")),
    path("players/", include("tournaments.views.players.urls")),
    path("", include("tournaments.views.seating.urls")),
    path("practice/", include("tournaments.views.practice.urls")),
]

from django.urls import path

from tournaments.views.players import changing, importing, looking

urlpatterns = [
    path("", looking.players, name="players"),
    path("new/", changing.add, name="add-player"),
    path("import/", importing.import_list, name="import-players"),
    path("<int:player_id>/", looking.player, name="player"),
    path("<int:player_id>/edit/", changing.edit, name="edit-player"),
    path("<int:player_id>/seating/", changing.seating, name="player-seating"),
    path("<int:player_id>/retire/", changing.retire, name="retire-player"),
    path("<int:player_id>/merge/", changing.merge, name="merge-player"),
    path("<int:player_id>/erase/", changing.erase, name="erase-player"),
]

from django.urls import path

from tournaments.views.players import changing, duplicates, importing, looking

urlpatterns = [
    path("", looking.players, name="players"),
    path("new/", changing.add, name="add-player"),
    path("import/", importing.import_list, name="import-players"),
    path("duplicates/", duplicates.duplicates, name="duplicates"),
    path("<int:player_id>/", looking.player, name="player"),
    path("<int:player_id>/edit/", changing.edit, name="edit-player"),
    path("<int:player_id>/forget/", changing.forget, name="forget-details"),
    path("<int:player_id>/seating/", changing.seating, name="player-seating"),
    path("<int:player_id>/retire/", changing.retire, name="retire-player"),
    path("<int:player_id>/merge/", duplicates.merge, name="merge-player"),
    path("<int:player_id>/unmerge/", duplicates.unmerge, name="unmerge-player"),
    path("<int:player_id>/erase/", changing.erase, name="erase-player"),
]

from django.urls import include, path

from tournaments.views.drives import grids, seats, settings

in_a_drive = [
    path("<int:number>/", grids.scores, name="drive-scores"),
    path("<int:number>/swap/", seats.swap, name="drive-swap"),
    path("<int:number>/move/<int:table>/", seats.move_as_corrected, name="drive-move"),
    path("totals/", grids.totals, name="drive-totals"),
    path("partner/<int:visit_id>/", seats.partner, name="drive-partner"),
    path("printed/", seats.printed, name="drive-printed"),
]
urlpatterns = [
    path("settings/drive/", settings.drive_settings, name="drive-settings"),
    path("tonight/<int:night_id>/drive/", include(in_a_drive)),
]

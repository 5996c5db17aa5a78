from django.urls import include, path

from tournaments.views.seating import check_in, final, person, plans, room

night = [
    path("check-in/", check_in.check_in, name="check-in"),
    path("check-in/table/<int:number>/", room.fill, name="fill-table"),
    path("start/", plans.start, name="start-play"),
    path("seats/", room.seats, name="seats"),
    path("seats/<int:visit_id>/", person.seat, name="seat"),
    path("seats/<int:visit_id>/replace/", person.replace, name="replace-player"),
    path("even-out/", plans.even_out, name="even-out"),
    path("draw-again/", plans.draw_again, name="draw-again"),
    path("final/", final.final, name="final"),
]
urlpatterns = [path("tonight/<int:night_id>/", include(night))]

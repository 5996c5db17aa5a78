from django.urls import include, path

from tournaments.views.seating import (
    cards,
    check_in,
    final,
    from_paper,
    mistakes,
    person,
    plans,
    room,
    tv,
)

night = [
    path("check-in/", check_in.check_in, name="check-in"),
    path("check-in/at/<int:number>/", check_in.check_in, name="who-played"),
    path("check-in/at/<int:number>/next/", from_paper.next_table, name="next-sheet"),
    path("check-in/card/", cards.whose_card, name="whose-card"),
    path("check-in/table/<int:number>/", room.fill, name="fill-table"),
    path("start/", plans.start, name="start-play"),
    path("seats/", room.seats, name="seats"),
    path("seats/<int:visit_id>/", person.seat, name="seat"),
    path("seats/<int:visit_id>/replace/", mistakes.replace, name="replace-player"),
    path("seats/<int:visit_id>/take-back/", mistakes.take_back, name="take-back-check-in"),
    path("even-out/", plans.even_out, name="even-out"),
    path("draw-again/", plans.draw_again, name="draw-again"),
    path("tv/", tv.show_seats, name="seats-on-tv"),
    path("final/", final.final, name="final"),
]
urlpatterns = [path("tonight/<int:night_id>/", include(night))]

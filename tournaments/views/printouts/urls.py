from django.urls import path

from tournaments.views.printouts import page, pdfs

urlpatterns = [
    path("", page.print_page, name="print"),
    path("<slug:sheet>.pdf", pdfs.for_club, name="print-club"),
    path("season/standings.pdf", pdfs.for_season, name="print-season"),
    path("season/certificate.pdf", pdfs.for_champion, name="print-season-certificate"),
    path("season/attendance.pdf", pdfs.for_office, name="print-attendance"),
    path("season/night-totals.pdf", pdfs.for_treasurer, name="print-night-totals"),
    path("<int:night_id>/<slug:sheet>.pdf", pdfs.for_night, name="print-night"),
    path("<int:night_id>/<int:number>/score-sheet.pdf", pdfs.for_table, name="print-score-sheet"),
]

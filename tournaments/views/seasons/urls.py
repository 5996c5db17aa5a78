from django.urls import path

from tournaments.views.seasons import dates, reports

urlpatterns = [
    path("seasons/", reports.standings, name="seasons"),
    path("seasons/dates/", dates.seasons, name="season-dates"),
    path("seasons/dates/new/", dates.season, name="add-season"),
    path("seasons/dates/<int:season_id>/", dates.season, name="edit-season"),
    path("reports/", reports.attendance, name="reports"),
    path("reports/nights/", reports.nights, name="night-totals"),
    path("reports/newsletter/", reports.newsletter, name="newsletter"),
    path("reports/spreadsheets/", reports.spreadsheets, name="spreadsheets"),
    path("reports/spreadsheets/<slug:name>.<slug:kind>", reports.export, name="export"),
]

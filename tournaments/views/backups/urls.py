from django.urls import path

from tournaments.views.backups import keeping, news, restoring

urlpatterns = [
    path("settings/backups/", keeping.backups, name="backups"),
    path("settings/backups/now/", keeping.back_up_now, name="back-up"),
    path("settings/backups/download/", keeping.download, name="download-backup"),
    path("settings/backups/stick/", keeping.second_folder, name="second-folder"),
    path("settings/backups/restore/", restoring.choose, name="choose-backup"),
    path("settings/backups/restore/<slug:backup>/", restoring.confirm, name="restore"),
    path("settings/backups/news/", news.review, name="stick-news"),
    path("settings/backups/news/<slug:backup>/", news.settle, name="settle-stick-news"),
    path("first-run/restore/", restoring.choose, name="open-backup"),
]

from django.urls import path

from tournaments.views.tablet import outbox, shell

urlpatterns = [
    path("", shell.shell, name="tablet"),
    path("outbox/", outbox.deliver, name="outbox"),
]

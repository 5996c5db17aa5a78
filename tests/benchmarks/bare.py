"""The `cardnight` command, with two bare views beside Cardnight's on its server and database."""

import sys

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, models
from django.http import HttpResponse
from django.test import override_settings
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from waitress.server import BaseWSGIServer

from cardnight.command import main

# What `startproject` gives a site without users.
USUAL_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]


def bare_site():
    class Row(models.Model):
        text = models.CharField(max_length=20)

        class Meta:
            app_label = "bare"

    @csrf_exempt
    def commit(request):
        Row.objects.create(text=request.POST["text"])
        return HttpResponse()

    class Site(WSGIHandler):
        urlpatterns = (path("bare/empty/", lambda _: HttpResponse()), path("bare/commit/", commit))

        def get_response(self, request):
            request.urlconf = Site
            return super().get_response(request)

    with connection.schema_editor() as editor:
        editor.create_model(Row)
    with override_settings(MIDDLEWARE=USUAL_MIDDLEWARE):
        return Site()


def run_both(server, run=BaseWSGIServer.run):
    cardnight, bare = server.application, bare_site()

    def either(environ, respond):
        return (bare if environ["PATH_INFO"].startswith("/bare/") else cardnight)(environ, respond)

    server.application = either
    run(server)


BaseWSGIServer.run = run_both
sys.exit(main())

"""What a screen costs the Wi-Fi, and what the server costs the laptop."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.devices import Device
from tests.benchmarks.figures import Figure, medians, timed
from tests.benchmarks.growth import ALL_TIME, pdfs
from tests.browser.host import tap
from tests.server import Server

BARE_START = """
import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse
from django.urls import path
from wsgiref.util import setup_testing_defaults

urlpatterns = [path("", lambda request: HttpResponse())]
settings.configure(ROOT_URLCONF="__main__", ALLOWED_HOSTS=["127.0.0.1"], SECRET_KEY="bare")
django.setup()
setup_testing_defaults(environ := {})
assert WSGIHandler()(environ, lambda *_: None).status_code == 200
"""
FETCHED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((each) => [each.name, each.transferSize])"""


def of_a_screen(clubs):
    with clubs.serving(40) as hall, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("google-chrome")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(hall.server.url + hall.path("Table 1"), wait_until="networkidle")
        first = page.evaluate(FETCHED)
        for number in range(2, 6):
            page.locator(".seats input").nth(number).check()
            tap(page, "Record round")
            expect(page.locator("h1")).to_contain_text(f"Round {number}")
        later = [name for name, _ in page.evaluate(FETCHED)[len(first) :]]
    yield Figure("A table's first load", sum(size for _, size in first) / 1000, 150, unit="kB")
    others = [name for name in later if "/table/1/" not in name]
    yield Figure("Files fetched in its next four rounds", len(others), 0, unit="")


def of_the_server(clubs):
    with clubs.serving(40, 520) as hall:
        for tablet in map(hall.tablet, range(1, 6)):
            medians(tablet.record, tablet.poll, times=50)
        for path in [*pdfs(hall).values(), ALL_TIME, "/players/", "/past-nights/"]:
            hall.desk.time(path)
        ask = ["ps", "-o", "rss=", "-p", str(hall.server.process.pid)]
        resident = int(subprocess.check_output(ask)) * 1024 / 1e6
    yield Figure("Resident after rounds, PDFs and ten years' standings", resident, 120, unit="MB")

    for name, nights in {"A new club": 0, "Ten years": 520}.items():
        server = Server(clubs.copy(40, nights)[0])
        ready, bare = medians(lambda server=server: start(server), bare_start, times=7)
        yield Figure(f"{name}: start and first page / bare Django", ready, 3, bare)


def start(server):
    try:
        return timed(lambda: Device(server.start(), server.links["Desk"]))
    finally:
        server.stop()


def bare_start():
    return timed(lambda: subprocess.run([sys.executable, "-c", BARE_START], check=True))

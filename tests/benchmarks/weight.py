"""What a screen costs the Wi-Fi, and what the server costs the laptop."""

import subprocess
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.benchmarks.clubs import TEN_YEARS
from tests.benchmarks.devices import Device
from tests.benchmarks.figures import Figure, medians, timed
from tests.benchmarks.growth import ALL_TIME, pdfs
from tests.browser.host import ready, saved
from tests.browser.screens import TABLET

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
# From the moment of the tap until the frame with the next round has been painted.
TO_NEXT_ROUND = """() => ({ took: new Promise((done) => addEventListener("click", (tap) => {
  const heading = () => document.querySelector("h1").textContent;
  const before = heading();
  const look = () => requestAnimationFrame(() =>
    heading() === before ? look() : setTimeout(() => done(performance.now() - tap.timeStamp)));
  look();
}, { once: true, capture: true })) })"""
SLOW_WIFI = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}


def of_a_screen(clubs):
    with clubs.serving(players=40) as hall, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport=TABLET)
        page.goto(hall.server.url + hall.links["Table 1"], wait_until="networkidle")
        first = page.evaluate(FETCHED)
        tablet = page.context.new_cdp_session(page)
        tablet.send("Network.enable")
        tablet.send("Network.emulateNetworkConditions", SLOW_WIFI)
        tablet.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        waits = [a_round(page, seat % 8) for seat in range(21)]
        later = [name for name, _ in page.evaluate(FETCHED)[len(first) :]]
    yield Figure("From a tap to the next round, on a slow tablet and Wi-Fi", median(waits), 100)
    yield Figure("A table's first load", sum(size for _, size in first) / 1000, 100, unit="kB")
    files = [name for name in later if "/static/" in name]
    yield Figure("Files fetched in its next 21 rounds", len(files), 0, unit="")


def a_round(page, seat):
    page.locator(".seats input").nth(seat).check()
    ready(page)
    button = page.get_by_role("button", name="Record round").bounding_box()
    wait = page.evaluate_handle(TO_NEXT_ROUND)
    page.mouse.click(button["x"] + 20, button["y"] + 20)  # a locator would run its own scripts
    took = wait.evaluate("(wait) => wait.took")
    saved(page)
    return took


def of_the_server(clubs):
    with clubs.serving(**TEN_YEARS) as hall:
        for tablet in map(hall.tablet, range(1, 6)):
            medians(tablet.record, tablet.poll, times=20)
        for path in [*pdfs(hall).values(), ALL_TIME, "/players/", "/past-nights/"]:
            hall.desk.time(path)
        ask = ["ps", "-o", "rss=", "-p", str(hall.server.process.pid)]
        resident = int(subprocess.check_output(ask)) * 1024 / 1e6
    yield Figure("Resident after rounds, PDFs and ten years' standings", resident, 100, unit="MB")

    for name, size in {"A new club": {"players": 40}, "Ten years": TEN_YEARS}.items():
        server, _ = clubs.copy(**size)
        ready, bare = medians(lambda server=server: start(server), bare_start, times=5)
        yield Figure(f"{name}: start and first page / bare Django", ready, 3, bare)


def start(server):
    try:
        return timed(lambda: Device(server.start(), server.links["Desk"]))
    finally:
        server.stop()


def bare_start():
    return timed(lambda: subprocess.run([sys.executable, "-c", BARE_START], check=True))

"""Devices that keep their connection open, as browsers do, and add little time of their own."""

import re
import time
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from tests.hall import HTMX, next_post
from tests.tablets import Outbox, snapshot_in

IDLE = 50  # seconds, soon after which the server hangs up


class Device:
    def __init__(self, server, link=None):
        self._line = HTTPConnection("127.0.0.1", server.port, timeout=300)
        self._cookies, self._asked_at = {}, 0
        self.path, self.page, self.milliseconds = None, "", 0
        if link:
            self.open(urlsplit(link).path)

    def open(self, path):
        """Go to a page, following redirects."""
        while (response := self.ask("GET", path)).status == 302:
            path = response.headers["Location"]
        self.path, self.page = path, response.body.decode()
        return self

    def time(self, path, fields=None):
        self.ask("GET" if fields is None else "POST", path, fields)
        return self.milliseconds

    def poll(self):
        response = self.ask("GET", self.path + self._since(), headers=HTMX)
        self.page = response.body.decode() or self.page
        return self.milliseconds

    def _since(self):
        [since] = re.findall(r'(?:hx-get|data-news-at)="[^"]*(\?since=[^"]*)"', self.page)
        return since

    def ask(self, method, path, fields=None, headers=None):
        headers = {"Cookie": "; ".join(map("=".join, self._cookies.items())), **(headers or {})}
        body = urlencode(fields or {}, doseq=True).encode()
        if method == "POST":
            token = next((v for name, v in self._cookies.items() if name.endswith("csrf")), "")
            headers |= {"X-CSRFToken": token, "Content-Type": "application/x-www-form-urlencoded"}
        if time.perf_counter() - self._asked_at > IDLE:
            self._line.close()
        start = self._asked_at = time.perf_counter()
        response = self._exchange(method, path, body, headers)
        self.milliseconds = (time.perf_counter() - start) * 1000
        assert response.status < 400, f"{method} {path} answered {response.status}"
        for line in response.headers.get_all("Set-Cookie", []):
            self._cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return response

    def _exchange(self, method, path, body, headers):
        self._line.request(method, path, body or None, headers)
        response = self._line.getresponse()
        response.body = response.read()
        return response


class Tablet(Device):
    def _since(self):
        return f"?since={snapshot_in(self.page)['stamp']}"

    def record(self):
        """The time one round takes. Starting the next game, when one has ended, isn't counted."""
        while True:
            to, fields = next_post(self.page)
            if to == "record/":
                tap = {name: fields[name] for name in ("kind", "players")}
                path, fields = "/tablet/outbox/", Outbox(self.page).tap("record", tap).fields
            else:
                path = self.path + to
            response = self.ask("POST", path, fields, HTMX)
            assert response.headers["Cardnight-Saved"] == "yes", response.body
            self.page = response.body.decode()
            if to == "record/":
                return self.milliseconds

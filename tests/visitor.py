"""A device with cookies and no scripts, for tests that need more devices than a browser can be."""

from dataclasses import dataclass
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener


@dataclass
class Reply:
    status: int
    url: str
    body: bytes
    saved: bool

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    def __init__(self, server, link=None):
        self.url, self._cookies = server.url, HTTPCookieProcessor()
        self._opener = build_opener(ProxyHandler({}), self._cookies)
        self.first = self._open(Request(link)) if link else None

    def get(self, path, **headers):
        return self._open(Request(self.url + path, headers=headers))

    def post(self, path, fields=None, **headers):
        token = next((c.value for c in self._cookies.cookiejar if c.name.endswith("csrf")), "")
        body = urlencode(fields or {}, doseq=True).encode()
        return self._open(Request(self.url + path, body, {"X-CSRFToken": token, **headers}))

    def _open(self, request):
        try:
            response = self._opener.open(request, timeout=60)
        except HTTPError as error:
            response = error
        with response:
            saved = response.headers["Cardnight-Saved"] == "yes"
            return Reply(response.status, response.url, response.read(), saved)

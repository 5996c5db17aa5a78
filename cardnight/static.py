"""Scripts and styles go compressed, since the hall's Wi-Fi is far slower than the laptop."""

import gzip
from typing import cast

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

A_YEAR = 365 * 24 * 60 * 60


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise itself compresses only in a build step, and Cardnight has none."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """A versioned address lasts a year, so that a tablet can open with the laptop away."""
        name = request.path_info.removeprefix(settings.STATIC_URL)
        if static_file := self.files.get(self.static_prefix + name):
            response = self.serve(static_file, request)
            response["Cache-Control"] = f"public, max-age={A_YEAR}, immutable"
            return response
        return cast(HttpResponseBase, super().__call__(request))

    def serve(self, static_file: object, request: HttpRequest) -> FileResponse:
        response: FileResponse = super().serve(static_file, request)
        whole = request.method == "GET" and response.status_code == 200
        if whole and response["Content-Type"].startswith("text/"):
            patch_vary_headers(response, ["Accept-Encoding"])
            if "gzip" in request.headers.get("Accept-Encoding", ""):
                packed = gzip.compress(response.getvalue())
                response.streaming_content = [packed]
                response["Content-Length"], response["Content-Encoding"] = len(packed), "gzip"
        return response

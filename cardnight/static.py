"""Scripts and styles go compressed, since the hall's Wi-Fi is far slower than the laptop."""

import gzip

from django.http import FileResponse, HttpRequest
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise itself compresses only in a build step, and Cardnight has none."""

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

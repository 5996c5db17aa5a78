import gzip

from django.templatetags.static import static

from tests.server import ROOT

SCRIPT = "/static/js/pad.js"
GZIP = {"accept-encoding": "gzip, deflate"}


def test_a_script_goes_compressed_only_to_a_browser_that_asks(client):
    script = (ROOT / "tournaments" / SCRIPT.lstrip("/")).read_bytes()
    packed, plain = client.get(SCRIPT, headers=GZIP), client.get(SCRIPT)
    body = packed.getvalue()
    assert gzip.decompress(body) == plain.getvalue() == script
    assert int(packed["Content-Length"]) == len(body) < len(script) / 2
    assert packed["Vary"] == plain["Vary"] == "Accept-Encoding"


def test_a_browser_that_has_the_script_is_sent_nothing(client):
    known = {"if-none-match": client.get(SCRIPT, headers=GZIP)["ETag"]}
    assert client.get(SCRIPT, headers=GZIP | known).status_code == 304


def test_only_an_address_that_changes_with_the_files_may_be_kept_for_long(client):
    assert "max-age=31536000" in client.get(static("js/pad.js"))["Cache-Control"]
    assert "max-age=60," in client.get(SCRIPT)["Cache-Control"]


def test_fonts_are_compressed_already(client):
    font = client.get("/static/fonts/atkinson-next-400.woff2", headers=GZIP)
    assert font.getvalue().startswith(b"wOF2")

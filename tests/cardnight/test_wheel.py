import subprocess
import sys
import zipfile

from tests.server import ROOT, Server
from tests.visitor import Visitor

# What the installed `cardnight` script does, given only the wheel's own entry point.
SCRIPT = """
import sys
from importlib.metadata import Distribution
[script] = Distribution.at(sys.argv.pop(1)).entry_points.select(name="cardnight")
sys.exit(script.load()())
"""


def test_a_wheel_runs_anywhere_with_its_templates_fonts_and_static_files(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for folder in ("templates", "fixtures", "tournaments"):
        packed = site / folder if folder == "tournaments" else site / "cardnight/_bundled" / folder
        assert files(packed) == files(ROOT / folder)

    assert not (site / "cardnight/installer").exists()

    command = (sys.executable, "-P", "-c", SCRIPT, next(site.glob("*.dist-info")))
    with Server(tmp_path / "club", command=command, env={"PYTHONPATH": str(site)}) as server:
        desk = Visitor(server, server.links["Desk"])
        assert "Open our club from a backup" in desk.get("/first-run/restore/").text
        for file in ("css/base.css", "fonts/atkinson-next-400.woff2", "django_htmx/htmx-2.min.js"):
            assert desk.get(f"/static/{file}").status == 200


def files(folder):
    found = (each for each in folder.rglob("[!.]*") if each.is_file() and each.suffix != ".pyc")
    return {each.relative_to(folder) for each in found}

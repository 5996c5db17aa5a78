"""`python3 start.py installer`. It starts with only the standard library."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from cardnight.installer import licenses, runtime
from cardnight.installer.runtime import ROOT, run

HERE = Path(__file__).resolve().parent
INSTALLER = ROOT / "dist" / "Cardnight-Setup.exe"
MOST_BYTES = 60_000_000
TOOLS = {
    "makensis": "On Debian or Ubuntu, run: sudo apt install nsis",
    "micromamba": "It is one file to put on your PATH: https://mamba.readthedocs.io",
}


def main() -> None:
    missing = [f"{tool} is missing. {how}" for tool, how in TOOLS.items() if not shutil.which(tool)]
    if missing:
        sys.exit("\n".join(["The installer is built on Linux, with these tools.", *missing]))
    with tempfile.TemporaryDirectory(prefix="cardnight-installer-") as name:
        try:
            built = build(Path(name))
        except subprocess.CalledProcessError as error:
            tool = Path(error.cmd[0]).name
            sys.exit(f"{tool} failed, as it says above. The build needs the internet.")
        if (size := built.stat().st_size) > MOST_BYTES:
            sys.exit(f"The installer came to {size:,} bytes, and the limit is {MOST_BYTES:,}.")
        INSTALLER.parent.mkdir(exist_ok=True)
        shutil.move(built, INSTALLER)
    print(f"Built {INSTALLER}, {size / 1e6:.1f} MB.")


def build(work: Path) -> Path:
    windows, tools, python = work / "windows", work / "tools", work / "python"
    say("Fetching Python.")
    runtime.fetch(windows, tools)
    runtime.lay_out(windows, python)
    say("Installing Cardnight and its libraries.")
    runtime.install_cardnight(tools, python)
    (work / "Licenses.txt").write_text(licenses.gather(windows, python), "utf-8", newline="\r\n")
    runtime.compile_all(tools, python)
    run(tools / "bin/python", HERE / "pictures.py", ROOT / "tournaments/static/icon.png", work)
    say("Packing it, which takes a few minutes.")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    run("makensis", "-V2", "-WX", f"-DVERSION={version}", f"-DWORK={work}", HERE / "setup.nsi")
    return work / INSTALLER.name


def say(sentence: str) -> None:
    print(sentence, file=sys.stderr)


if __name__ == "__main__":
    main()

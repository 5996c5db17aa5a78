"""Licenses.txt: the terms of everything inside the installer."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from cardnight.installer.runtime import DLLS, SITE

LICENSE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.(py|docx|rtf)$)", re.IGNORECASE)
OPENING = """\
Cardnight comes with the programs, libraries and fonts below, each under its own terms. Unused parts
are left out, and nothing else is changed. The text of the Apache License is under openssl.

The libraries are ordinary files in cardnight-python\\Lib\\site-packages, and you may replace any of
them. That includes python-bidi, which is under the GNU LGPL. Its source is at the address given.
"""


def gather(windows: Path, python: Path) -> str:
    packages = (_conda_package(windows, name) for name in ("python", *DLLS))
    found = sorted(distributions(path=[str(python / SITE)]), key=lambda each: each.name.lower())
    return f"\n\n{'=' * 79}\n".join([OPENING, *packages, *map(_library, found)])


def _conda_package(windows: Path, name: str) -> str:
    [record] = windows.glob(f"conda-meta/{name}-[0-9]*.json")
    about = json.loads(record.read_text())
    files = Path(about["extracted_package_dir"], "info/licenses").rglob("*")
    heading = f"{name} {about['version']}\nLicense: {about['license']}"
    return "\n\n".join([heading, *_texts(files)])


def _library(library: Distribution) -> str:
    """Cardnight's own files hold the licenses of its fonts."""
    fields = ("License-Expression", "License", "Home-page", "Project-URL")
    facts = [f"{field}: {x}" for field in fields for x in library.metadata.get_all(field, [])]
    files = (Path(str(file.locate())) for file in library.files or [])
    return "\n\n".join(["\n".join([f"{library.name} {library.version}", *facts]), *_texts(files)])


def _texts(files: Iterable[Path]) -> Iterator[str]:
    for file in sorted(files):
        if LICENSE.search(file.name) and file.is_file():
            yield f"--- {file.name} ---\n\n{file.read_text('utf-8', errors='replace').strip()}"

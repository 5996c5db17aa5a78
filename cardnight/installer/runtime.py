"""A Windows Python with Cardnight in it, which needs nothing from the laptop but Windows 10."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.12"
SITE = "Lib/site-packages"
STEM = f"python{PYTHON.replace('.', '')}"
# What is taken from conda-forge's packages, besides Python itself, and which package it is from.
DLLS = {
    "bzip2": "libbz2.dll",
    "libexpat": "libexpat.dll",
    "libffi": "ffi-*.dll",
    "liblzma": "liblzma.dll",
    "libsqlite": "sqlite3.dll",
    "libzlib": "zlib.dll",
    "openssl": "lib*-x64.dll",
    "vc14_runtime": "vcruntime140*.dll",
}
UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "ensurepip", "venv"),
    *("idlelib", "lib2to3", "pydoc_data", "tkinter", "_tkinter.pyd", "turtle*"),
)
UNUSED_IN_SITE = (
    "bin",
    # Thousands of small files, each of which a virus checker would look at.
    *("django/contrib/admin", "django/contrib/gis", "django/**/LC_MESSAGES"),
    "reportlab/fonts/DarkGarden*",  # a sample font, under the GPL
    "*.dist-info/direct_url.json",  # it names a folder on this computer
)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT)


def fetch(windows: Path, tools: Path) -> None:
    """Python for Windows, and the same version for here, which alone can write its bytecode."""
    create = ("micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge")
    run(*create, "--prefix", windows, "--platform", "win-64", f"python={PYTHON}")
    run(*create, "--prefix", tools, f"python={PYTHON}", "uv")
    run(*_uv_install(tools), "pillow")


def lay_out(windows: Path, python: Path) -> None:
    for folder in ("DLLs", "Lib"):
        shutil.copytree(windows / folder, python / folder, ignore=UNUSED)
    for name in ("python.exe", "pythonw.exe", "python3.dll", f"{STEM}.dll"):
        shutil.copy(windows / name, python)
    for pattern in DLLS.values():
        [first, *others] = windows.glob(f"Library/bin/{pattern}")  # there must be one
        for dll in (first, *others):
            shutil.copy(dll, python)
    # With this file, Python takes no path from the registry, the environment or the user's folder.
    (python / f"{STEM}._pth").write_text(f"DLLs\nLib\n{SITE}\n")


def install_cardnight(tools: Path, python: Path) -> None:
    """uv, unlike pip, judges a library's needs by the system that it is installing for."""
    site, wheels = python / SITE, tools / "wheels"
    run(tools / "bin/uv", "build", "-q", "--wheel", "--python", tools / "bin/python", "-o", wheels)
    for_windows = ("--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:")
    run(*_uv_install(tools), *for_windows, "--target", site, *wheels.glob("*.whl"))
    for pattern in UNUSED_IN_SITE:
        for unused in list(site.glob(pattern)):
            if unused.is_dir():
                shutil.rmtree(unused)
            else:
                unused.unlink()


def compile_all(tools: Path, python: Path) -> None:
    """So that the first start is quick. Unchecked, since installing may change files' times."""
    how = ("-qf", "-j0", "--invalidation-mode", "unchecked-hash", "-s", python)
    run(tools / "bin/python", "-m", "compileall", *how, python / "Lib")


def _uv_install(tools: Path) -> tuple[str | Path, ...]:
    tested = ("--constraint", "constraints.txt", "--link-mode", "copy")
    return tools / "bin/uv", "pip", "install", "-q", "--python", tools / "bin/python", *tested

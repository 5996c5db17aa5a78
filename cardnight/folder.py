"""The data folder: one club's database, secret key, backups and log."""

import os
import secrets
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

DATABASE = "club.sqlite3"
STARTING_LOCK = "starting.lock"  # held while a server starts or stops, or the club is upgraded
SERVING_LOCK = "serving.lock"


def data_folder() -> Path:
    return Path(os.environ.get("CARDNIGHT_DATA") or usual_folder())


def usual_folder() -> Path:
    return user_data_path("Cardnight", False)


def is_served(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    try:
        with FileLock(folder / SERVING_LOCK, timeout=0):
            return False
    except Timeout:
        return True


def make_private(folder: Path) -> None:
    """Not by mkdir's mode: on Windows, a run as administrator would then shut the user out."""
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that already holds something may be shared on purpose, so only our files are shut.
    if not any(folder.iterdir()):
        folder.chmod(0o700)


def secret_key(folder: Path) -> str:
    """Made on first use, and again if a crash or a full disk left the file empty."""
    file = folder / "secret-key"
    if not _read(file):
        make_private(folder)
        with FileLock(folder / "secret-key.lock"):
            if not _read(file):
                file.touch(mode=0o600)
                file.write_text(secrets.token_urlsafe(50))
    return _read(file)


def last_address(folder: Path) -> str:
    """Where the laptop's own browser last found this club, such as http://127.0.0.1:8052."""
    return _read(folder / "address")


def keep_address(folder: Path, address: str) -> None:
    if address != last_address(folder):
        (folder / "address").write_text(address)


def _read(file: Path) -> str:
    return file.read_text(encoding="ascii", errors="ignore").strip() if file.exists() else ""

"""The data folder: one club's database, secret key, backups and log."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("CARDNIGHT_DATA") or user_data_path("Cardnight", False))


def secret_key(folder: Path) -> str:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / "secret-key"
    if not file.exists():
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text()

"""Files on their way to or from being a backup. Any that a crash leaves behind are swept up."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ABANDONED_AFTER = 3600  # seconds


def new_draft(folder: Path) -> Path:
    draft = folder / f".{secrets.token_hex(8)}.draft"
    draft.touch(mode=0o600)
    now = draft.stat().st_mtime  # by the folder's clock, which on a network isn't the laptop's
    for other in folder.glob(".*.draft*"):
        with suppress(OSError):  # another process may be sweeping too, or have it open
            if other.stat().st_mtime < now - ABANDONED_AFTER:
                other.unlink()
    return draft


def drafts(folder: Path) -> list[Path]:
    return list(folder.glob(".*.draft"))


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    draft = new_draft(folder)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def whole_or_nothing(target: Path) -> Iterator[Path]:
    """A draft that takes the target's name only once all of it is on the disk."""
    with scratch(target.parent) as draft:
        yield draft
        with draft.open("r+b") as stream:
            os.fsync(stream.fileno())
        draft.replace(target)

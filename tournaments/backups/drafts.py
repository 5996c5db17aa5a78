"""Files on their way to or from being a backup. Any that a crash leaves behind are swept up."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ABANDONED_AFTER = 3600  # seconds


def new_draft(folder: Path) -> Path:
    for draft in folder.glob(".*.draft*"):
        with suppress(FileNotFoundError):  # another process may be sweeping too
            if draft.stat().st_mtime < time.time() - ABANDONED_AFTER:
                draft.unlink()
    draft = folder / f".{secrets.token_hex(8)}.draft"
    draft.touch(mode=0o600)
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

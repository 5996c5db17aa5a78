"""What went wrong with the laptop's disk or the database, in a sentence that says what to do."""

import errno
import sqlite3

FULL = "The disk is full. Delete some files that you don't need, then try again."
READ_ONLY = (
    "Cardnight isn't allowed to save in its folder. "
    "Check that the disk is plugged in, and that the folder isn't read-only."
)
FAILING = "The disk wouldn't save. It may be full or unplugged."
BUSY = "The club's file is busy. Close any other program that has it open, then try again."
DAMAGED = "The club's file is damaged. Start Cardnight again, and it will offer the newest backup."

_BY_ERRNO: dict[int | None, str] = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EIO: FAILING,
}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_IOERR: FAILING,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def explain(error: BaseException | None) -> str | None:
    """None for any other kind of error, which is a fault in Cardnight."""
    if error is None:
        return None
    if isinstance(error, OSError) and error.errno in _BY_ERRNO:
        return _BY_ERRNO[error.errno]
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the upper bits are finer detail
    return _BY_SQLITE_CODE.get(code) or explain(error.__cause__ or error.__context__)

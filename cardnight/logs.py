"""The log, which gets passed around for help and so must hold nothing that lets anybody in."""

import logging
import re
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

SECRETS = re.compile(
    r"(?<=/pair/)[\w-]+(?![\w-]|\.\w)"  # a link, but not a source file in a traceback
    r"|\b\d{4}[ -]?\d{4}\b"  # a code
)


class LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """On a full disk, the usual complaint would print the record with nothing hidden."""
        with suppress(OSError):  # that may go to the same disk, and the reply must still be sent
            print(self.format(record), file=sys.stderr)


class LinkHidingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))


def logging_to(file: Path | None) -> dict[str, Any]:
    """With no file, to standard error: several processes can't share one rotating file."""
    handler: dict[str, Any] = {"class": "logging.StreamHandler"}
    if file:
        handler = {
            "()": LogFile,
            "filename": file,
            "maxBytes": 1_000_000,
            "backupCount": 3,
            "encoding": "utf-8",
            "delay": True,
        }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "discreet": {"()": LinkHidingFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}
        },
        "handlers": {"log": handler | {"formatter": "discreet"}},
        "root": {"handlers": ["log"], "level": "WARNING"},
        "loggers": {
            # Refused requests are everyday events, and a passer-by could flood the log with them.
            "django": {"handlers": [], "level": "ERROR"},
            "waitress.queue": {"level": "ERROR"},
            "wakepy": {"level": "ERROR"},
        },
    }

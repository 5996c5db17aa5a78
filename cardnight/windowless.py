"""What the Windows icon runs: the `cardnight` command, with no console to print to."""

import ctypes
import io
import logging
import sys
from contextlib import redirect_stderr, redirect_stdout

from cardnight import command
from cardnight.folder import data_folder

ERROR_ICON, IN_FRONT = 0x10, 0x50000  # MB_ICONERROR; MB_SETFOREGROUND | MB_TOPMOST


def why_it_failed(arguments: list[str]) -> str:
    """Runs Cardnight until it stops. Empty if all went well."""
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as complaints:
        try:
            status: object = command.main(arguments)
        except SystemExit as stop:
            status = stop.code
        except Exception as error:
            logging.exception("Cardnight had to stop.")
            return (
                "Something went wrong in Cardnight. Restart the laptop, or install Cardnight "
                "again, which keeps your club.\n"
                f"Whoever helps you will want cardnight.log, from {data_folder()}.\n"
                f"({type(error).__name__}: {error})"
            )
    return complaints.getvalue().strip() if status else ""


if sys.platform == "win32" and __name__ == "__main__" and (failure := why_it_failed(sys.argv[1:])):
    text = failure.replace("\n", "\n\n")
    ctypes.windll.user32.MessageBoxW(None, text, "Cardnight can't start", ERROR_ICON | IN_FRONT)
    sys.exit(1)

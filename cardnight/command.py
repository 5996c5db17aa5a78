"""The `cardnight` command. Each job imports only what it needs, so that starting stays quick."""

import io
import os
import sys
from argparse import Namespace

from cardnight.arguments import parse
from games.refusal import Refusal


def main(arguments: list[str] | None = None) -> int:
    options = parse(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    os.umask(0o077)  # every file that Cardnight makes is for this user alone
    try:
        return _run(options)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(options: Namespace) -> int:
    if options.command == "replay":
        from cardnight.replay import replay_file

        return replay_file(options.file)

    from cardnight import jobs

    return jobs.run(options)

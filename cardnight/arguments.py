"""What may be typed after `cardnight`. See docs/command-line.md."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from games.catalogue import GAMES, USUAL
from tournaments.calc.drives.definition import PRESETS, Movement
from tournaments.management import import_flags


def parse(arguments: list[str]) -> Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest:
        parser.error(f"{options.command} doesn't take {' '.join(rest)}")
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser("cardnight", description="With no command, Cardnight serves your club.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, job: str, *, data: bool = True) -> ArgumentParser:
        command = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        if data:
            command.add_argument("--data", type=_path, metavar="DIR", help="the club's data folder")
        return command

    _serving(add("serve", "run your club, and open its desk"))
    _inventing(_serving(add("demo", "run an invented club, to try things out")))
    add("desk-link", "print a link that makes a browser the desk, good for ten minutes")
    _file(add("backup", "copy the whole club to a file"))
    _file(add("restore", "replace the club with a backup, keeping a copy of it"))
    add("audit", "check the database, replay every game and balance every night")
    add("export", "print the whole club as JSON")
    _file(add("replay", "work out the result of a game record", data=False))
    _importing(add("import-players", "add players from a spreadsheet or a list"))
    return parser


def _serving(command: ArgumentParser) -> ArgumentParser:
    command.add_argument("--host", help="the address to listen on (all; if hosted, 127.0.0.1)")
    command.add_argument(
        "--port", type=_between(0, 65535), help="the port (as last time; 0 takes any free one)"
    )
    command.add_argument("--no-browser", action="store_true", help="don't open the desk")
    return command


def _inventing(command: ArgumentParser) -> None:
    command.add_argument(
        "--players", type=_between(2, 400), default=30, metavar="N", help="how many tonight (30)"
    )
    command.add_argument(
        "--past-nights", type=_between(0, 1000), default=6, metavar="N", help="of history (6)"
    )
    command.add_argument("--seed", type=int, default=1, metavar="N", help="picks the club (1)")
    games = [*GAMES, *PRESETS]
    command.add_argument("--game", choices=games, default=USUAL, help=f"tonight's game ({USUAL})")
    movements = [each.value for each in Movement]
    command.add_argument("--movement", choices=movements, help="of a drive (the game's usual one)")


def _importing(command: ArgumentParser) -> None:
    command.description, command.allow_abbrev = import_flags.ABOUT, True
    import_flags.add_flags(command)
    # Django's own flags. Scripts written for version 1.0 may pass them, and they change nothing.
    command.add_argument("-v", "--verbosity", "--settings", "--pythonpath", help=SUPPRESS)
    ignored = ("--no-color", "--force-color", "--skip-checks", "--traceback")
    command.add_argument(*ignored, action="store_true", help=SUPPRESS)


def _file(command: ArgumentParser) -> None:
    command.add_argument("file", type=_path, metavar="FILE")


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return number

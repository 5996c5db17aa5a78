from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.refusal import Refusal
from games.words import count, join
from tournaments.actions.importing import import_players
from tournaments.calc import roster
from tournaments.queries.players import preview_import

_COLUMNS = f"{join(roster.Column, 'or')}, and “skip” for the others"


class Command(BaseCommand):
    help = "Add the players in a CSV, Excel or text file. Prints each new player's name."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="save nothing")
        parser.add_argument("--sheet", help="which sheet of a workbook to read")
        parser.add_argument("--columns", help=f"what each column holds, in order: {_COLUMNS}")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        self.stderr.style_func = str  # it is a report, and Django would color it as an error
        try:
            sheet = _sheet(roster.read_sheets(_read(file)), options["sheet"])
            layout = _layout(sheet, options["columns"])
            where = f" of the sheet “{sheet.title}”" if sheet.title else ""
            self.stderr.write(f"Reading {count(len(sheet.rows), 'row')}{where}.")
            preview = (preview_import if dry_run else import_players)(sheet, layout)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self._report(preview, sheet)
        if not (preview.new or preview.known):
            raise CommandError("No names were found in that list.")
        self.stderr.write(
            f"{count(len(preview.new), 'new player')}, {len(preview.known)} already on the list, "
            f"{count(len(preview.skipped), 'row')} skipped. "
            + (
                "Nothing was saved."
                if dry_run or not (preview.new or preview.details)
                else "Saved."
            )
        )

    def _report(self, preview: roster.Preview, sheet: roster.Sheet) -> None:
        for row, person, note in preview.new:
            self.stdout.write(person.name)
            if note:
                self.stderr.write(f"Row {row}, {person.name}: {note}")
        for row, person, note in preview.known:
            self.stderr.write(f"Row {row}, {person.name}: Already on the list. {note}".strip())
        for row, person, why in preview.skipped:
            self.stderr.write(f"Row {row}, “{person.name}”, was skipped: {why}")
        if sheet.guessed_encoding:
            self.stderr.write(f"The file was read as {sheet.guessed_encoding}. Check any accents.")


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(roster.MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{file} can't be read: {error.strerror}.") from None


def _sheet(sheets: list[roster.Sheet], title: str | None) -> roster.Sheet:
    titled = {sheet.title: sheet for sheet in sheets}
    if sheet := titled.get(title) if title else roster.choose_sheet(sheets):
        return sheet
    if "" in titled:
        raise Refusal("That file is not a workbook, so leave out --sheet.")
    titles = join((f"“{each}”" for each in titled), "or")
    raise Refusal(f"Say with --sheet which sheet has the players: {titles}.")


def _layout(sheet: roster.Sheet, columns: str | None) -> roster.Layout:
    layout = roster.find_layout(sheet.rows)
    if columns:
        given = enumerate(word.strip().lower() for word in columns.split(","))
        try:
            return layout.answered({i: roster.Column(w) for i, w in given if w not in ("skip", "")})
        except ValueError:
            raise Refusal(f"--columns takes {_COLUMNS}.") from None
    if layout.doubt:
        raise Refusal(
            f"{layout.doubt} Add a row of headings such as “First name” and “Last name”, "
            "or say what each column holds, as in --columns last,first,skip,phone."
        )
    return layout

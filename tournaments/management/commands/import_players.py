from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.refusal import Refusal
from games.words import count, join
from tournaments.actions.importing import (
    Answers,
    Plan,
    import_players,
    plan_import,
    preview_import,
)
from tournaments.calc import roster
from tournaments.management.import_flags import ABOUT, add_flags

_IF_ADDED = "Counted as new. If they are one person, merge them under Players."
_IF_LEFT_OUT = "Not added. To say who they are, import the list at the desk."
_IF_UPDATED = "Takes {details}."
_IF_NOT_UPDATED = "With --update, it would take {details}."


class Command(BaseCommand):
    help = ABOUT

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_flags(parser)

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        self.stderr.style_func = str  # it is a report, and Django would color it as an error
        try:
            people = self._read(file, options["sheet"], options["columns"])
            answers = Answers(
                add={line.key for line in people.lines if options["add_held"] or not line.held},
                update={line.key for line in people.lines if options["update"]},
                add_unsure=not options["leave_out_unsure"],
            )
            if dry_run:
                preview = preview_import(people)
                plan = plan_import(preview, answers)
            else:
                preview, plan = import_players(people, answers)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write("".join(f"{line.person.name}\n" for line in plan.added), ending="")
        self.stderr.write(
            "".join(f"{each}\n" for each in _report(preview, plan, answers)), ending=""
        )
        if not people.lines:
            raise CommandError("No names were found in that list.")
        saved = not dry_run and (plan.added or plan.changes)
        self.stderr.write(f"{_totals(preview, plan)} {'Saved.' if saved else 'Nothing was saved.'}")

    def _read(self, file: Path, title: str | None, columns: str | None) -> roster.People:
        words = dict(enumerate(map(str.strip, columns.lower().split(",")))) if columns else None
        reading = roster.read_list(_contents(file), title, words)
        sheet = reading.sheet
        if sheet is None or (title and sheet.title != title):
            if sheet and not sheet.title:
                raise Refusal("That file is not a workbook, so leave out --sheet.")
            titles = join((f"“{each.title}”" for each in reading.sheets), "or")
            raise Refusal(f"Say with --sheet which sheet has the players: {titles}.")
        if reading.problem:
            raise Refusal(f"--columns: {reading.problem}")
        if reading.people is None:
            raise Refusal(
                f"{reading.layout.doubt} Add a row of headings such as “First name” and "
                "“Last name”, or say what each column holds, as in --columns last,first,skip,phone."
            )
        rows = count(sheet.rows, "row")
        if sheet.title:
            self.stderr.write(f"Reading {rows} of the sheet “{sheet.title}”.")
        else:
            self.stderr.write(f"Reading {rows}.")
        if sheet.guessed_encoding:
            self.stderr.write(f"The file was read as {sheet.guessed_encoding}. Check any accents.")
        if sheet.may_hide_rows:
            self.stderr.write("Hidden rows can't be told in this workbook, so they are read too.")
        return reading.people


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(roster.MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{file} can't be read: {error.strerror}.") from None


def _report(preview: roster.Preview, plan: Plan, answers: Answers) -> Iterator[str]:
    def about(line: roster.ListLine, *sentences: str) -> str:
        return f"Row {line.row}, {line.person.name}: {' '.join(filter(None, sentences))}"

    added = {line.key for line in plan.added}
    for line in preview.new + preview.held:
        if line.remarks:
            yield about(line, line.remarks, "" if line.key in added else "Use --add-held to add.")
    for line, choices in preview.questions:
        whom = join((each.member.label for each in choices if each.member), "or")
        advice = _IF_ADDED if line.key in added else _IF_LEFT_OUT
        yield about(line, f"This may be {whom}, whom you have.", choices[0].why, advice)
    for known in preview.known:
        taking = _IF_UPDATED if known.line.key in answers.update else _IF_NOT_UPDATED
        newer = taking.format(details=join(known.newer.values())) if known.newer else ""
        yield about(known.line, "Already on the list.", known.remarks, newer)
    for line in preview.skipped:
        yield f"Row {line.row}, “{line.person.name}”, was skipped: {line.note}"


def _totals(preview: roster.Preview, plan: Plan) -> str:
    waiting = len(preview.new + preview.held) + len(preview.questions) - len(plan.added)
    return (
        f"{count(len(plan.added), 'new player')}, {len(preview.known)} already on the list, "
        f"{count(len(preview.skipped), 'row')} skipped."
    ) + (f" {waiting} not added without your word." if waiting else "")

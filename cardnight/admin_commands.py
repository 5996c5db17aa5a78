"""The commands that do one thing to a club and finish. It may be running meanwhile."""

import sys
from argparse import Namespace
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from filelock import FileLock

from cardnight import database
from cardnight.export import export_club
from cardnight.folder import STARTING_LOCK
from cardnight.launch import desk_link
from cardnight.progress import counting
from games.refusal import Refusal
from games.words import count
from tournaments.backups import versions
from tournaments.backups.copies import Reason
from tournaments.backups.files import club_file, copy_club, is_damaged
from tournaments.backups.history import has_changed
from tournaments.backups.keeping import back_up
from tournaments.backups.restoring import checked, restore
from tournaments.backups.rows import snapshot
from tournaments.calc.seasons import Span
from tournaments.models import Club, Group, Night
from tournaments.queries.audit import audit_night, ledger_faults
from tournaments.queries.treasury import cash_at_the_desk


def run_admin_command(options: Namespace) -> int:
    if options.command == "restore":
        return _restore(options.file)
    if options.command == "backup":
        return _backup(options.file)  # as it stands, even if this version would upgrade it
    if options.command in ("audit", "export"):
        _check_for_a_club()  # before an upgrade makes an empty one of a file that has lost it
    with FileLock(settings.DATA_FOLDER / STARTING_LOCK):
        database.upgrade()
    if options.command == "desk-link":
        print(f"Desk: {desk_link()}")
        return 0
    if options.command == "audit":
        return _audit()
    if options.command == "export":
        return export_club()
    return _import_players(options)


def _import_players(options: Namespace) -> int:
    flags = ("dry_run", "sheet", "columns", "leave_out_unsure", "add_held", "update")
    given = {name: getattr(options, name) for name in flags}
    try:
        call_command("import_players", options.file.absolute(), **given)
    except CommandError as error:
        raise Refusal(str(error)) from None
    if database.is_a_file() and not options.dry_run and Club.objects.exists() and has_changed():
        back_up(Reason.CHANGE)  # Cardnight may not be running
    return 0


def _check_for_a_club() -> None:
    if not versions.is_ours(connection):
        raise Refusal("There is no club in that database.")


def _backup(file: Path) -> int:
    if not file.parent.is_dir():
        raise Refusal(f"There is no folder {file.parent}.")
    if file.exists() and (not file.is_file() or file.resolve() == club_file().resolve()):
        raise Refusal(f"A backup can't take the place of {file}. Choose another name.")
    if not database.is_a_file():
        database.refuse_if_newer()  # this version would leave out what it doesn't know of
    _check_for_a_club()
    print("Copying the club.", file=sys.stderr)
    copy_club(file)
    print(f"Backed up to {file}.")
    return 0


def _restore(file: Path) -> int:
    print("Checking the backup.", file=sys.stderr)
    with checked(file) as backup, FileLock(settings.DATA_FOLDER / STARTING_LOCK):
        print(f"Putting back {count(backup.summary.nights, 'night')}.", file=sys.stderr)
        database.prepare()
        replaced = restore(backup)
    print(f"Restored {backup.summary.club}. The desk and the tablets must be paired again.")
    if replaced:
        print(f"What was here before is kept as {replaced.file}.")
    return 0


def _audit() -> int:
    if database.is_a_file() and is_damaged(club_file(), thorough=True):
        raise Refusal("The club's file is damaged. Put back a backup with: cardnight restore FILE")
    nights, games = list(Night.objects.values_list("pk", flat=True)), 0
    faults: list[str] = []
    for pk in counting(nights, "Night"):
        with snapshot(connection):  # just for the reading, since tablets wait meanwhile
            found = [audit_night(night) for night in Night.objects.filter(pk=pk)]
        for evidence in found:
            games += len(evidence.games)
            faults.extend(evidence.faults())
    with snapshot(connection):
        faults.extend(ledger_faults())
        groups = [] if faults else list(Group.objects.all())
        cash = [(g, each) for g in groups for each in cash_at_the_desk(Span(group=g.pk))]
    for group, statement in cash:  # as the treasurer's report for all time has it
        whose = [f"{group}."] if groups[1:] else []
        print(*whose, *(f"{what}: {amount}." for what, amount in statement), file=sys.stderr)
    for fault in faults:
        print(fault)
    print(f"Nights checked: {len(nights)}. Games replayed: {games}. Faults: {len(faults)}.")
    return 1 if faults else 0

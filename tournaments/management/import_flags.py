"""The flags of `import-players`, apart from the command so that its help needs no club."""

from argparse import ArgumentParser
from pathlib import Path

ABOUT = (
    "Add the players on a member list, and print each new name. The list may be a workbook (.xlsx, "
    ".xls, .xlsb or .ods), CSV, text, contact cards (.vcf) or the To: line of an email."
)


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="up to 5 MB and 20,000 rows")
    parser.add_argument("--dry-run", action="store_true", help="save nothing")
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook to read")
    parser.add_argument(
        "--columns",
        metavar="LIST",
        help="what each column holds, in order: name, first, middle, last, suffix, goes-by, phone, "
        "email, member-number or skip; for a second person on the row, name2 and so on",
    )
    parser.add_argument(
        "--leave-out-unsure", action="store_true", help="add nobody who may be on the list already"
    )
    parser.add_argument(
        "--add-held", action="store_true", help="add hidden rows, spouses and repeated names"
    )
    parser.add_argument(
        "--update", action="store_true", help="take the list's newer phones, emails and numbers"
    )

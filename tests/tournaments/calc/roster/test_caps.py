"""Any file within the limits is read or refused in 10 seconds and 500 MB."""

import re
import struct
import subprocess
import sys
import zipfile
from io import BytesIO
from itertools import product

import pytest

from tests.server import ROOT, environment
from tests.tournaments.calc.roster.lists import MORE

# Counts the processor's time, which a busy machine doesn't stretch. The address space is capped
# as well, so that a failure here can't take the machine with it.
MEASURED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from games.refusal import Refusal
from tournaments.calc import roster
try:
    people = roster.read_list(sys.stdin.buffer.read(), None, None).people
    print(len(roster.compare_with_club(people, []).new), "new")
except Refusal as refusal:
    print(refusal)
child = resource.getrusage(resource.RUSAGE_CHILDREN)
own = resource.getrusage(resource.RUSAGE_SELF)
peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
print(sum(own[:2] + child[:2]), (peak + child.ru_maxrss) / 1024)
"""


def rewritten(sample, part, pattern, replacement):
    packed = BytesIO()
    with zipfile.ZipFile(MORE / sample) as old, zipfile.ZipFile(packed, "w", 8) as new:
        for name in old.namelist():
            content, times = re.subn(pattern, replacement, old.read(name), count=1)
            assert times or name != part
            new.writestr(name, content if name == part else old.read(name))
    return packed.getvalue()


def xlsx_with(rows):
    return rewritten("strict.xlsx", "xl/worksheets/sheet1.xml", b"(?=</sheetData>)", rows)


def ods_with_repeats():
    row = (
        b'<table:table-row table:number-rows-repeated="19000"><table:table-cell '
        b'table:number-columns-repeated="250" office:value-type="string"><text:p>'
        + b"x" * 5000
        + b"</text:p></table:table-cell></table:table-row>"
    )
    return rewritten("members.ods", "content.xml", b"(?=</table:table>)", row)


def xls_with_a_far_cell():
    first_name = b"\xfd\x00\x0a\x00" + struct.pack("<HH", 3, 2)
    data = (MORE / "numbers.xls").read_bytes()
    assert first_name in data
    return data.replace(first_name, first_name[:4] + struct.pack("<HH", 65535, 255))


def xlsb_with_a_far_cell():
    far = lambda found: found[1] + struct.pack("<I", 1_000_000) + found[2] + struct.pack("<I", 30)  # noqa: E731
    last_row = rb"(?s)(\x00\x19)\x04\0\0\0(.{21}\x07\x0c)\0\0\0\0"
    return rewritten("members.xlsb", "xl/worksheets/sheet1.bin", last_row, far)


def everyone():
    words = ["".join(each).title() + "n" for each in product("bdklmrst", "aeiou", repeat=2)]
    return (f"{words[n * 7 % 401]} {words[n % 1597]}by" for n in range(20_000))


def cards():
    card = "BEGIN:VCARD\nVERSION:3.0\nFN:{}\nTEL;TYPE=CELL:555-{:05}\nEND:VCARD\n"
    return "".join(card.format(name, n) for n, name in enumerate(everyone())).encode()


FILES = {
    "xlsx, a far cell": (
        lambda: xlsx_with(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "stray cell",
    ),
    "xlsx, a cell that fills memory": (
        lambda: xlsx_with(b'<row r="1000000"><c r="AZ1000000"><v>1</v></c></row>'),
        "stray cell",
    ),
    "xlsx, millions of empty cells": (
        lambda: xlsx_with(b"<row>" + b"<c/>" * 6_000_000 + b"</row>"),
        "stray cell|damaged",
    ),
    "ods, repeated cells": (ods_with_repeats, "stray cell|damaged"),
    "xls, a far cell": (xls_with_a_far_cell, "stray cell"),
    "xlsb, a far cell": (xlsb_with_a_far_cell, "stray cell"),
    "csv, all the rows": (lambda: "\n".join(everyone()).encode(), "20000 new"),
    "vcf, all the cards": (cards, "20000 new"),
    "a To: line without end": (lambda: b"To: " + b'"\\' * 2_500_000, "stray cell|0 new"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="it is measured through /proc")
@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_or_refused_within_the_caps(name):
    make, outcome = FILES[name]
    command = [sys.executable, "-c", MEASURED]
    done = subprocess.run(command, input=make(), env=environment(), cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr
    said, figures = done.stdout.decode().splitlines()
    seconds, megabytes = map(float, figures.split())
    assert re.search(outcome, said)
    assert seconds < 10
    assert megabytes < 500

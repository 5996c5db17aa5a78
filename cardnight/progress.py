import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def counting(things: Sequence[T], noun: str) -> Iterator[T]:
    for done, thing in enumerate(things, 1):
        yield thing
        progress(done, len(things), noun)


def progress(done: int, total: int, noun: str = "Night") -> None:
    """One line that counts up on a terminal, and a line for each tenth anywhere else."""
    if sys.stderr.isatty():
        print(f"\r{noun} {done} of {total}", end="\n" * (done == total), file=sys.stderr)
    elif total >= 20 and done * 10 // total > (done - 1) * 10 // total:
        print(f"{noun} {done} of {total}", file=sys.stderr)

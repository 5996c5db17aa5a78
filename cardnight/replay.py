"""`cardnight replay FILE`, which needs no database."""

import json
from pathlib import Path

from games.entries import Json
from games.record import replay
from games.refusal import Refusal

MOST_MB = 100


def replay_file(file: Path) -> int:
    records = _read(file)
    if not isinstance(records, list):
        result = replay(records)
        print(_as_json(result))
        return int("error" in result)
    # A result can be hundreds of times the size of its record, so each is printed and let go.
    faulty = False
    print("[", end="")
    for index, result in enumerate(map(replay, records)):
        faulty |= "error" in result
        print("," if index else "", f"\n{_as_json(result)}".replace("\n", "\n  "), sep="", end="")
    print("\n]" if records else "]")
    return int(faulty)


def _as_json(result: Json) -> str:
    return json.dumps(result, indent=2, ensure_ascii=False)


def _read(file: Path) -> object:
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_MB * 10**6 + 1)
    except OSError as error:
        raise Refusal(f"{file} can't be read: {error.strerror}.") from None
    if len(content) > MOST_MB * 10**6:
        raise Refusal(f"{file} is larger than the limit of {MOST_MB} MB.")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"{file} isn't JSON: see line {error.lineno}, column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise Refusal(f"{file} isn't JSON that Cardnight can read.") from None

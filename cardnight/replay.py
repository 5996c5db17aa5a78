"""`cardnight replay FILE`, which needs no database."""

import json
from pathlib import Path

from games.record import replay
from games.refusal import Refusal

MOST_MB = 100


def replay_file(file: Path) -> int:
    records = _read(file)
    many = isinstance(records, list)
    results = [replay(record) for record in (records if isinstance(records, list) else [records])]
    print(json.dumps(results if many else results[0], indent=2, ensure_ascii=False))
    return 1 if any("error" in result for result in results) else 0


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

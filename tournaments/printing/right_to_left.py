"""Hebrew and Arabic, for a PDF, which sets every letter from the left and joins none of them."""

import re
import unicodedata
from functools import cache

_LETTERS = "\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3\u06d5\ufb1d-\ufdff\ufe70-\ufefc"
_MARKS = "\u0591-\u05c7\u064b-\u065f\u0670"
_WORD = f"[{_LETTERS}][{_LETTERS}{_MARKS}]*"
# Words and what lies between them, with any further word in brackets, as a name gone by is.
_RUN = re.compile(rf"{_WORD}(?: \({_WORD}(?: {_WORD})*\)|[ .'\"’-]+{_WORD})*")
_LAM_ALEF_OR_CLUSTER = re.compile(f"(\u0644[\u0622\u0623\u0625\u0627]|.)([{_MARKS}]*)")
_MIRRORED = str.maketrans("()", ")(")
_FORMS = {
    (False, False): "<isolated>",
    (False, True): "<initial>",
    (True, True): "<medial>",
    (True, False): "<final>",
}


def has_right_to_left(text: str) -> bool:
    return bool(_RUN.search(text))


def as_seen(line: str) -> str:
    """One line's letters in the shapes, and the order from the left, that a reader expects."""
    return _RUN.sub(lambda run: _turned(_joined(run[0])), line)


def _turned(run: str) -> str:
    # The fonts draw a vowel mark over the letter that follows it on the page.
    return run[::-1].translate(_MIRRORED)


def _joined(run: str) -> str:
    shapes, clusters = _shapes(), _LAM_ALEF_OR_CLUSTER.findall(run)
    following = [letter for letter, _ in clusters[1:]] + [""]
    joined, from_before = "", False
    for (letter, marks), after in zip(clusters, following, strict=True):
        to_next = (letter, "<initial>") in shapes and (after, "<final>") in shapes
        joined += shapes.get((letter, _FORMS[from_before, to_next]), letter) + marks
        from_before = to_next
    return joined


@cache
def _shapes() -> dict[tuple[str, str], str]:
    """Unicode's own table of each Arabic letter's shapes, by letter and place in the word."""
    shapes = {}
    for shape in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD))):
        form, *codes = unicodedata.decomposition(shape).split() or [""]
        shapes["".join(chr(int(code, 16)) for code in codes), form] = shape
    return {key: shape for key, shape in shapes.items() if key[0]}

"""Spotting a number that may have been typed with a digit too many or too few."""

from collections.abc import Sequence
from statistics import median, quantiles

FEWEST = 4  # below this there is no "rest" to be far from
REACH = 3  # times the spread of the middle half, as in Tukey's "far out"


def far_from_the_rest(numbers: Sequence[int]) -> set[int]:
    """The highest and lowest are left out of the rest, so that neither can vouch for itself."""
    if len(numbers) < FEWEST:
        return set()
    ordered = sorted(numbers)
    rest = ordered[1:-1]
    low, _, high = quantiles(rest, method="inclusive") if len(rest) > 5 else (rest[0], 0, rest[-1])
    # Where most scores are alike, such as 121 in cribbage, a small difference is still no slip.
    spread = max(high - low, abs(median(ordered)) / 6, 3)
    return {n for n in ordered if not low - REACH * spread <= n <= high + REACH * spread}

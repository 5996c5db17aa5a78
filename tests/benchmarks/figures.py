"""Timing, and a line of the benchmark's table."""

import time
from dataclasses import dataclass
from statistics import median


@dataclass
class Figure:
    """With a baseline, `most` limits the ratio to it. Without one, it limits the figure itself."""

    work: str
    measured: float
    most: float | None  # None for a figure that has no target
    baseline: float | None = None
    unit: str = "ms"

    @property
    def missed(self):
        return self.most is not None and self.measured / (self.baseline or 1) > self.most

    def __str__(self):
        cells = [self.work, self._in_units(self.measured), "", "", "none"]
        if self.baseline:
            cells[2:4] = self._in_units(self.baseline), f"{self.measured / self.baseline:.2f}"
        if self.most is not None:
            cells[4] = f"{self.most:g} times" if self.baseline else self._in_units(self.most)
        return f"| {' | '.join(cells)}{', MISSED' if self.missed else ''} |"

    def _in_units(self, value):
        return f"{value:.{0 if value >= 100 or value == int(value) else 1}f} {self.unit}".strip()


def timed(work):
    """In milliseconds."""
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def medians(*measures, times):
    """Each measure's median. They take turns, so that a busy spell slows them all alike."""
    for measure in measures:
        measure()  # the first of anything loads its code
    turns = [[measure() for measure in measures] for _ in range(times)]
    return [median(samples) for samples in zip(*turns, strict=True)]

from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")


class Advice(NamedTuple, Generic[M]):
    """A move and why. Computer players follow the same advice that a learner is given."""

    move: M
    reason: str

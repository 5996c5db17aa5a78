"""Which seat deals first, when the game before it or its own players have changed."""

from collections.abc import Collection


def at_or_left_of(seat: int, seats: Collection[int], seat_2_is_on: str) -> int:
    """This seat if it is among them, or else the first of them to its left."""
    if seat_2_is_on == "left":
        return min(seats, key=lambda each: (each < seat, each))
    return max(seats, key=lambda each: (each <= seat, each))

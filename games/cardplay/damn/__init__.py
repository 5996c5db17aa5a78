"""Damn, card by card."""

from games.cardplay.damn.computer import next_entry

__all__ = ["next_entry"]

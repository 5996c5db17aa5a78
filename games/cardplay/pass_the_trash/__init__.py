"""Pass the Trash, card by card."""

from games.cardplay.pass_the_trash.computer import next_entry

__all__ = ["next_entry"]

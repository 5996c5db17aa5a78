"""Copies of the whole club. A backup is one SQLite file, whichever database it came from."""

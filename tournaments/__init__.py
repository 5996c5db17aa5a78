"""The Django app: a club, its nights and their games."""

"""Running a drive. The games, their logs and the money are those of any night."""

"""The Django project, and the `cardnight` command that serves it."""

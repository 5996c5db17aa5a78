from typing import Any

from django.core.management.base import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Cardnight's tests need pytest. Run: python3 start.py test"

    def handle(self, *args: Any, **options: Any) -> None:
        raise CommandError(self.help)

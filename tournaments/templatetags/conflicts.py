from django import template
from django.db.models import QuerySet

from tournaments.models import Conflict

register = template.Library()


@register.simple_tag
def unsettled_conflicts() -> QuerySet[Conflict]:
    """Of any night, since a tablet may come back after its own has closed."""
    return Conflict.objects.unsettled().defer("outbox").select_related("table__night")

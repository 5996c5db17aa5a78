import json

from django import template
from django.conf import settings
from django.db.models import Max
from django.utils.safestring import SafeString, mark_safe

from games import words as say
from games.entries import Entry
from games.words import Words
from tournaments.models import SentForm

register = template.Library()


@register.filter
def amount(cents: int, words: Words) -> str:
    return words.amount(cents)


@register.filter
def price(cents: int, words: Words) -> str:
    return words.price(cents)


@register.filter
def called(player: str, words: Words) -> str:
    return words.name(player)


@register.filter
def told(entry: Entry, words: Words) -> str:
    return entry.tell(words)


@register.filter
def count(number: int, thing: str) -> str:
    """`3|count:"table"`, or `3|count:"person,people"`."""
    return say.count(number, *thing.split(","))


@register.filter
def ordinal(number: int) -> str:
    return say.ordinal(number)


@register.filter
def listed(items: list[object]) -> str:
    return say.join(map(str, items))


@register.filter
def name_size(name: str) -> str:
    """The class that keeps a name whole on a button."""
    longest = max(map(len, name.split()), default=0)
    return "longer" if longest > 11 else "long" if longest > 8 else ""


@register.filter
def coins(number: int) -> SafeString:
    """Drawn coins, to go beside the words. More than a few would crowd the words out."""
    if not 0 < number <= 3:
        return SafeString()
    return mark_safe(f'<span class="coins" aria-hidden="true">{"<i></i>" * number}</span>')


@register.inclusion_tag("parts/once.html", takes_context=True)
def once(context: template.RequestContext) -> dict[str, object]:
    """In place of `csrf_token`, in a desk's form: see views/once.py and which_group.py."""
    known = vars(context.request)  # one query, however many forms the page has
    if "seen" not in known:
        known["seen"] = SentForm.objects.aggregate(last=Max("pk", default=0))["last"]
    return {"seen": known["seen"], "group": known.get("groups", [])[1:] and known["group"]}


@register.simple_tag
def timer(name: str) -> int:
    return settings.TIMERS[name]


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value)


@register.simple_tag
def timers() -> str:
    return json.dumps(settings.TIMERS)


@register.simple_tag
def qr_code(link: str, title: str) -> SafeString:
    import segno  # only pairing pages need it, and start-up is quicker without

    code = segno.make(link, micro=False)
    return mark_safe(code.svg_inline(title=title, svgclass="qr", omitsize=True, light="#fff"))

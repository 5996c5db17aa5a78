from collections.abc import Collection
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games import words as say
from games.entries import Entry
from games.words import Words
from tournaments.queries.seats import Seat

register = template.Library()


@register.filter
def amount(cents: int, words: Words) -> str:
    return words.amount(cents)


@register.filter
def signed(cents: int, words: Words) -> str:
    return words.signed(cents)


@register.filter
def unsigned(cents: int, words: Words) -> str:
    return words.amount(abs(cents))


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
    """The class that keeps a name whole on a tile."""
    longest = max(map(len, name.split()), default=0)
    return "longer" if longest > 11 else "long" if longest > 8 else ""


@register.filter
def coins(number: int) -> SafeString:
    """Drawn coins, to go beside the words. More than a few would crowd the words out."""
    if not 0 < number <= 3:
        return SafeString()
    return mark_safe(f'<span class="coins" aria-hidden="true">{"<i></i>" * number}</span>')


@register.simple_tag
def qr_code(link: str, title: str) -> SafeString:
    import segno  # only pairing pages need it, and start-up is quicker without

    code = segno.make(link, micro=False)
    return mark_safe(code.svg_inline(title=title, svgclass="qr", omitsize=True, light="#fff"))


@register.simple_tag
def tile(seat: Seat, ticked: Collection[str], input_type: str, mark: str) -> SafeString:
    return _tile(seat, seat.slot in ticked, input_type, mark)


@lru_cache(maxsize=2048)
def _tile(seat: Seat, ticked: bool, input_type: str, mark: str) -> SafeString:
    """A round changes few tiles, and drawing them is half the work of a table's screen."""
    context = {"seat": seat, "ticked": ticked, "type": input_type, "mark": mark}
    return render_to_string("entries/tile.html", context)

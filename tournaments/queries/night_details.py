"""A night's date, stakes and ranking in words, to compare before a correction and after it."""

from django.db.models import QuerySet, Sum

from games.outcome import Ending
from games.words import join
from tournaments.models import Game, Money, Night
from tournaments.queries.money import night_books
from tournaments.queries.stakes import drive_prizes_in_words, prizes_in_words, stakes_in_words

COUNTING = {
    True: "A final is one more game, and any tie-break counts every game",
    False: "Finalists come first, and there is no tie-break if some games recorded only a winner",
}


def described(night: Night) -> dict[str, str]:
    seasons = night.group.seasons.filter(first_day__lte=night.date, last_day__gte=night.date)
    others = night.group.nights.filter(date=night.date).exclude(pk=night.pk)
    books = night_books(night)
    return {
        "Date": f"{night}, which has another night too" if others.exists() else str(night),
        "Season": join(map(str, seasons)),
        "How it is paid": Money(night.money).label,
        "Stakes": stakes_in_words(night),
        "Prizes": drive_prizes_in_words(night, night.drive)
        if night.drive
        else prizes_in_words(night),
        "From the center": night.words().amount(books.top_up),
        "With none left": f"On {night.welfare}",
        "Ranking": books.ranking.rule,
        "How it is counted": COUNTING[night.old_ranking],
        **_pots(night),
    }


def games_with_other_coins(night: Night) -> int:
    """How many don't start with the night's number of coins."""
    return _games(night).exclude(rules__coins=night.coins).count()


def _games(night: Night) -> QuerySet[Game]:
    return Game.objects.filter(table__night=night).exclude(ending=Ending.CANCELLED)


def _pots(night: Night) -> dict[str, str]:
    games = _games(night).values_list("table__number", "number").order_by("table__number", "number")
    return {
        f"Pot at table {table}, game {number}": night.words().amount(pot)
        for table, number, pot in games.annotate(Sum("sittings__buy_in"))
        if pot
    }

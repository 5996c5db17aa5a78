"""What a change does beyond its own game: to places, prizes, what is owed, and the final."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from games.words import ordinal
from tournaments.calc.cash import Amount
from tournaments.models import Night, Player
from tournaments.queries.final import wrong_finalists
from tournaments.queries.history import Difference
from tournaments.queries.ledger import unsettled
from tournaments.queries.money import night_books
from tournaments.queries.night_details import described, games_with_other_coins
from tournaments.queries.settling import Settling


@dataclass(frozen=True)
class Stock:
    """A night and its people as they stand, in words, by each person's label."""

    at_the_desk: dict[str, str]
    details: dict[str, str] = field(default_factory=dict)  # the night's own, by what each is
    games_with_other_coins: int = 0
    places: dict[str, str] = field(default_factory=dict)
    prizes: dict[str, str] = field(default_factory=dict)
    prizes_to_tick_off: bool = False
    wrong_finalists: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Effects:
    before: Stock
    after: Stock

    @property
    def details(self) -> list[Difference]:
        return _changed("{}", self.before.details, self.after.details, "None")

    @property
    def places(self) -> list[Difference]:
        return _changed("Place of {}", self.before.places, self.after.places, "None")

    @property
    def prizes(self) -> list[Difference]:
        return _changed("Prize for {}", self.before.prizes, self.after.prizes, "None")

    @property
    def at_the_desk(self) -> list[Difference]:
        before, after = self.before.at_the_desk, self.after.at_the_desk
        return _changed("{}, at the desk", before, after, "Nothing to settle")

    @property
    def money(self) -> list[Difference]:
        return self.prizes + self.at_the_desk

    @property
    def asks_about_prizes(self) -> bool:
        """A prize moves, and the ledger doesn't say whether it had been handed out."""
        return self.before.prizes_to_tick_off and bool(self.prizes)

    @property
    def final(self) -> list[str]:
        if self.before.wrong_finalists == self.after.wrong_finalists:
            return []
        return self.after.wrong_finalists or ["The right players were then chosen for the final."]


def take_stock(of: Night, players: QuerySet[Player]) -> Stock:
    """Of these players, and of whoever else the night has. It may have been removed."""
    owing: dict[str, list[str]] = defaultdict(list)
    either = Q(pk__in=players) | Q(visits__night=of.pk)
    for each in unsettled(of.group, Player.objects.filter(either)):
        owing[each.player.label].append(each.does)
    at_the_desk = {name: ". ".join(amounts) for name, amounts in owing.items()}
    night = Night.objects.filter(pk=of.pk).first()
    if night is None:
        return Stock(at_the_desk)
    books = night_books(night)
    return Stock(
        at_the_desk,
        described(night),
        games_with_other_coins(night),
        {totals.label: ordinal(place) for place, totals in books.standings},
        {a.totals.label: str(Amount(a.prize, night.currency)) for a in books.accounts if a.prize},
        Settling(books).prizes_to_tick_off,
        wrong_finalists(night),
    )


def _changed(
    what: str, before: Mapping[str, str], after: Mapping[str, str], nothing: str
) -> list[Difference]:
    rows = (
        Difference(what.format(name), before.get(name) or nothing, after.get(name) or nothing)
        for name in {**before, **after}
    )
    return [row for row in rows if row.changes]

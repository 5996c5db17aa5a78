from tournaments.calc.standings import Totals, rank


def test_players_in_different_places_never_show_the_same_wins_and_share():
    figures = [(2, 22, 18), (2, 17, 14), (2, 34, 28), (2, 10, 10), (1, 17, 14)]
    everyone = [
        Totals(number, f"Player {number}", wins=wins, beaten=beaten, faced=faced)
        for number, (wins, beaten, faced) in enumerate(figures)
    ]
    shown = [(place, totals.shown) for place, totals in rank(everyone, tie_break=True)]
    assert shown == [(1, "61.1%"), (2, "60.7%"), (2, "60.7%"), (4, "50%"), (5, "61%")]

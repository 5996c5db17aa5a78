"""What a group or a night plays for, in words."""

from games.words import join
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.prizes import on_offer
from tournaments.models import Stakes


def stakes_in_words(stakes: Stakes) -> str:
    words = stakes.words()
    if stakes.for_money and not stakes.coin:  # a drive
        fee = words.price(stakes.door_fee)
        return f"The door fee is {fee}." if stakes.door_fee else "There is no door fee."
    if not stakes.for_money:
        return f"Each player starts a game with {words.coins(stakes.coins)}, and no money is used."
    said = f"A game costs each player {words.price(stakes.buy_in)}: {words.coins(stakes.coins)}."
    if stakes.centre_share:
        said += f" The center gets {words.price(stakes.centre_share)} from each pot."
    if stakes.door_fee:
        said += f" The door fee is {words.price(stakes.door_fee)}."
    if stakes.prize_amounts:
        said += f" The prize money is {prizes_in_words(stakes)}."
    return said


def prizes_in_words(stakes: Stakes) -> str:
    if not stakes.for_money:
        return ""
    if shares := join(f"{share}%" for share in stakes.prize_shares):
        return f"{shares} of the door fees"
    return join(map(stakes.words().price, stakes.prize_amounts))


def drive_prizes_in_words(stakes: Stakes, drive: Drive) -> str:
    price, sides = stakes.words().price, on_offer(drive, stakes.side_prizes)
    parts = [f"{title.lower()}, {price(cents)}" for title, cents in sides.items()]
    if places := prizes_in_words(stakes):
        after = " that are left" if sides and stakes.prize_shares else ""
        parts.append(f"the top places, {places}{after}")
    return "; ".join([*parts, *["one prize each"] * (bool(sides) and stakes.one_prize_each)])

"""People who plainly don't exist, for the demo."""

from itertools import product
from random import Random

FIRST_NAMES = """
    Agnes Albert Alma Arthur Beatrice Bernard Blanche Cecil Clara Consuelo Dolores Doris Earl Edna
    Elmer Estelle Floyd Frances Gladys Harold Hazel Herb Ingrid Irene José Lionel Lois Mabel Mei
    Milton Myrtle Norma Otis Pearl Priya Renée Ruth Stanley Thelma Vernon Walter Wilma Yusuf Zoë
"""
LAST_NAMES = """
    Acehigh Cardwell Cutdeck Dealmore Deuce Facedown Fullhouse Jokerman Kitty Meldrum Misdeal
    Onesuit Shuffle Trickett Twopair Wildcard
"""


def invented_names(how_many: int, random: Random) -> list[str]:
    """First names repeat only once they have all been used."""
    first, last = FIRST_NAMES.split(), LAST_NAMES.split()
    random.shuffle(first)
    surnames = {name: random.sample(last, len(last)) for name in first}
    everyone = product(range(len(last)), first)
    return [f"{name} {surnames[name][turn]}" for turn, name in everyone][:how_many]

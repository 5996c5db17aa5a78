from tournaments.models.club import Club, Money, Paper, Season, Stakes
from tournaments.models.devices import Device, Invitation, Role, WrongCode
from tournaments.models.games import Game, LogLine, Sitting, Verb
from tournaments.models.money import Award, Payment
from tournaments.models.nights import Finalist, Night, Presence, Stage, Table, Visit
from tournaments.models.players import Player

__all__ = [
    "Award",
    "Club",
    "Device",
    "Finalist",
    "Game",
    "Invitation",
    "LogLine",
    "Money",
    "Night",
    "Paper",
    "Payment",
    "Player",
    "Presence",
    "Role",
    "Season",
    "Sitting",
    "Stage",
    "Stakes",
    "Table",
    "Verb",
    "Visit",
    "WrongCode",
]

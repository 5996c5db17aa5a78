from tournaments.models.club import Club, Group, Money, NameOrder, Paper, Season, Stakes, Weekday
from tournaments.models.conflicts import Conflict
from tournaments.models.desk import SentForm, Undo
from tournaments.models.devices import Device, Invitation, Role, WrongCode
from tournaments.models.games import Game, GameStatus, LogLine, Sitting, Verb
from tournaments.models.history import Revision
from tournaments.models.money import Award, PassedOver, Payment
from tournaments.models.nights import Finalist, Night, OnTv, Presence, Stage, Table, Visit
from tournaments.models.players import DifferentPeople, FixedSeat, FormerDetails, Merge, Player

__all__ = [
    "Award",
    "Club",
    "Conflict",
    "Device",
    "DifferentPeople",
    "Finalist",
    "FixedSeat",
    "FormerDetails",
    "Game",
    "GameStatus",
    "Group",
    "Invitation",
    "LogLine",
    "Merge",
    "Money",
    "NameOrder",
    "Night",
    "OnTv",
    "Paper",
    "PassedOver",
    "Payment",
    "Player",
    "Presence",
    "Revision",
    "Role",
    "Season",
    "SentForm",
    "Sitting",
    "Stage",
    "Stakes",
    "Table",
    "Undo",
    "Verb",
    "Visit",
    "Weekday",
    "WrongCode",
]

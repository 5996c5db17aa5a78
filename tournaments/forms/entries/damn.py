from games.damn import Finished
from games.entries import Entry
from tournaments.forms.entries.base import PlayerButtonsForm


class FinishedForm(PlayerButtonsForm):
    kind = Finished.kind
    repeats = True
    question = "Who got rid of all their cards?"
    hint = "Tap their name. The last one holding cards loses."
    mark = "Out of cards"
    unticked = "Tap who got rid of their cards first."
    button = "Record who is out"

    def build(self) -> Entry:
        return Finished(*self.chosen())

"""One form for each kind of entry. Screens choose by kind, and never ask which game it is."""

from django.http import QueryDict

from games.entries import Entry
from games.refusal import Refusal
from games.state import AnyState
from tournaments.forms.entries import cards, common, damn, oh_hell, pass_the_trash, points, rummies
from tournaments.forms.entries.base import EntryForm

FORMS: dict[str, type[EntryForm]] = {
    form.kind: form
    for form in (
        pass_the_trash.LowForm,
        pass_the_trash.MatchForm,
        cards.CardsForm,
        oh_hell.BidsForm,
        oh_hell.TricksForm,
        rummies.WentOutForm,
        rummies.KnockForm,
        damn.FinishedForm,
        points.ScoresForm,
        common.WinnerForm,
        common.LeftForm,
        common.DealerForm,
        common.StopForm,
        common.CancelForm,
    )
}


def forms_now(state: AnyState) -> list[type[EntryForm]]:
    """The forms that this game takes now, the usual one first."""
    return [FORMS[each.kind] for each in state.expects() if each.kind in FORMS]


def form_for(state: AnyState, kind: str | None) -> type[EntryForm] | None:
    """The form of this kind, if the game takes it now."""
    return next((form for form in forms_now(state) if form.kind == kind), None)


def posted_entry(sent: QueryDict, state: AnyState) -> Entry:
    if state.outcome:
        raise Refusal("The game is already over.")
    if form := form_for(state, sent.get("kind")):
        return form(state, sent).entry()
    raise Refusal("The game can't take that at this point.")

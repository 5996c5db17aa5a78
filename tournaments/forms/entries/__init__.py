"""One form for each kind of entry. Screens choose by kind, and never ask which game it is."""

from django.http import QueryDict

from games.entries import Entry
from games.refusal import Refusal
from games.state import AnyState
from tournaments.forms.entries import cards, common, damn, oh_hell, pass_the_trash, rummies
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


def posted_entry(sent: QueryDict, state: AnyState) -> Entry:
    kind = sent.get("kind", "")
    if state.outcome:
        raise Refusal("The game is already over.")
    if FORMS.get(kind) not in forms_now(state):
        raise Refusal("The game can't take that at this point.")
    return FORMS[kind](state, sent).entry()

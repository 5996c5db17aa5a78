"""The club's groups, under Settings."""

from functools import partial

from django.contrib import messages
from django.db import transaction
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.refusal import Refusal
from tournaments.actions.groups import add_group, edit_group, remove_group
from tournaments.forms.groups import GroupForm, NewGroupForm
from tournaments.models import Group
from tournaments.queries.groups import usual_weekday
from tournaments.views.access import Request, desk
from tournaments.views.undo import offer_undo, undoably
from tournaments.views.which_group import stay_with


@require_safe
@desk
def groups(request: Request) -> HttpResponse:
    if not request.groups[1:]:
        return redirect("club-settings")
    return render(request, "desk/groups/groups.html")


@desk
def add(request: Request) -> HttpResponse:
    form = NewGroupForm(request.groups, request.POST or None)
    try:
        if form.is_valid():
            group = stay_with(request, _add(request.groups[0], form))
            messages.success(
                request,
                f"{group} is added. Check its house rules here, and then its Money. "
                "To work with another group, press the group's name at the top of any page.",
            )
            return redirect("drive-settings" if group.drive else "house-rules")
    except Refusal as refusal:
        form.add_error("name", str(refusal))
    return render(request, "desk/groups/add.html", {"form": form})


@transaction.atomic
def _add(first: Group, form: NewGroupForm) -> Group:
    given = form.cleaned_data
    if "first_name" in given:
        edit_group(first, given["first_name"], usual_weekday(first))
    return add_group(given["name"], given["game"], given["weekday"])


@desk
def edit(request: Request, group_id: int) -> HttpResponse:
    group = get_object_or_404(Group, pk=group_id)
    if not request.groups[1:]:
        return redirect("club-settings")
    if "remove" in request.POST:
        remove_group(group)
        messages.success(request, f"{group} is removed.")
        return redirect("groups")
    form = GroupForm(request.POST or None, initial=model_to_dict(group))
    try:
        if form.is_valid():
            save = partial(edit_group, group, **form.cleaned_data)
            saved, done = undoably(request, None, save, Group.objects.all())
            return offer_undo(request, done, f"{saved} is saved.", "groups")
    except Refusal as refusal:
        form.add_error("name", str(refusal))
    return render(request, "desk/groups/edit.html", {"form": form, "edited": group})

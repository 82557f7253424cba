"""Flows about other people: muting, blocking and reporting, and a host's silencing and removing."""

from functools import partial
from typing import Final

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.game_setup import list_key
from demon_client.terminal.text import counted
from demon_protocol import limits
from demon_protocol.moderating import Ignoring, Person, Reason, Supervise

_REASONS: Final[list[Entry[Reason]]] = [
    Entry("c", "Rude chat", "chat"),
    Entry("n", "A rude name", "name"),
    Entry("h", "Cheating", "cheating"),
    Entry("o", "Something else", "other"),
]


async def choose_person(context: AppContext) -> None:
    if not (people := await context.client.people()):
        context.toast("Nobody else is at this table.")
    elif person := await context.choose("Who?", _listed(people, at_table=True)):
        where = "all your tables" if _at_club(context) else "this table"
        choices = _choices(person, where)
        await context.choose_flow(person["name"], choices, _facts(person, at_table=True))


async def show_ignored(context: AppContext) -> None:
    if not (people := await context.client.ignored()):
        context.toast("You have muted or blocked nobody.")
    elif person := await context.choose(
        "Muted and blocked", _listed(people, at_table=False), "Choose someone to let back."
    ):
        await _ignore(context, person, None)


def _at_club(context: AppContext) -> bool:
    return context.client.view["table"].get("supervised", False)


def _listed(people: list[Person], *, at_table: bool) -> list[Entry[Person]]:
    return [
        Entry(list_key(position), person["name"], person, _facts(person, at_table=at_table))
        for position, person in enumerate(people)
    ]


def _facts(person: Person, *, at_table: bool) -> str:
    place = "watching" if person.get("watching") else "has left"
    place = f"seat {person['seat']}" if "seat" in person else place
    facts = [
        ("removed" if person.get("removed") else place) if at_table else "",
        "silenced" if person.get("silenced") else "",
        person.get("ignored", ""),
    ]
    return ", ".join(filter(None, facts))


def _choices(person: Person, where: str) -> list[Entry[Flow]]:
    ignoring, ignored = partial(_ignore, person=person), person.get("ignored")
    entries: list[Entry[Flow]] = []
    if ignored:
        undo = "Unmute" if ignored == "muted" else "Unblock"
        entries.append(Entry("u", undo, partial(ignoring, how=None)))
    else:
        mute = partial(ignoring, how="muted")
        entries.append(Entry("m", "Mute", mute, "hide their chat, at every table"))
    if ignored != "blocked":
        block = partial(ignoring, how="blocked")
        entries.append(Entry("b", "Block", block, "mute, and never meet in a quick match"))
    entries.append(Entry("r", "Report", partial(_report, person=person), "to the operator"))
    if person.get("removable"):
        label = "Let them speak" if person.get("silenced") else "Silence"
        entries.append(Entry("s", label, partial(_silence, person=person), f"at {where}"))
        entries.append(Entry("x", "Remove", partial(_remove, person=person), f"from {where}"))
    return entries


async def _ignore(context: AppContext, person: Person, how: Ignoring | None) -> None:
    await context.client.ignore(person["who"], how)
    if how:
        context.chat = [line for line in context.chat if line.get("who") != person["who"]]
    context.toast(f"{person['name']} is {how or 'no longer ' + person.get('ignored', 'muted')}.")


async def _report(context: AppContext, person: Person) -> None:
    if (reason := await context.choose("What is wrong?", _REASONS)) is None:
        return
    terms = "The operator gets your name, the last ten minutes of chat and a link to the round."
    ways = [Entry("s", "Send it", False), Entry("a", "Add a note, and send it", True)]
    if (noting := await context.choose(f"Report {person['name']}?", ways, terms)) is None:
        return
    note = await context.ask("Your note", max_length=limits.MAX_CHAT_LENGTH) if noting else ""
    if note is None:
        context.toast("No report was sent.")
        return
    lines = await context.client.report(person["who"], reason, note)
    chat = f", with {counted(lines, 'line')} of chat" if lines else ""
    context.toast(f"Your report has gone to the operator{chat}.")


async def _silence(context: AppContext, person: Person) -> None:
    silenced = not person.get("silenced")
    if _at_club(context):
        await context.client.request(
            Supervise(who=person["who"], measure="silence" if silenced else "unsilence")
        )
    else:
        await context.client.silence(person["who"], silenced)
    context.toast(f"{person['name']} {'is silenced' if silenced else 'may speak again'}.")


async def _remove(context: AppContext, person: Person) -> None:
    if await context.confirm("Remove this person?", f"{person['name']} cannot come back."):
        if _at_club(context):
            await context.client.request(Supervise(who=person["who"], measure="remove"))
        else:
            await context.client.remove(person["who"])
        context.toast(f"{person['name']} is removed.")

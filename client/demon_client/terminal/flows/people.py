"""Flows about other people: muting, blocking and reporting, and a host's silencing and removing."""

from functools import partial
from typing import Final

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.game_setup import list_key
from demon_client.terminal.text import joined
from demon_client.terminal.words import say, t
from demon_protocol import limits
from demon_protocol.moderating import Ignoring, Person, Reason, Supervise
from demon_protocol.phrase import Phrase

_REASONS: Final[list[tuple[str, Phrase, Reason]]] = [
    ("c", Phrase("people-reason-chat"), "chat"),
    ("n", Phrase("people-reason-name"), "name"),
    ("h", Phrase("people-reason-cheating"), "cheating"),
    ("o", Phrase("people-reason-other"), "other"),
]


async def choose_person(context: AppContext) -> None:
    if not (people := await context.client.people()):
        context.toast(t("people-nobody-else"))
    elif person := await context.choose(t("terminal-who"), _listed(people, at_table=True)):
        choices = _choices(person, everywhere=_at_club(context))
        await context.choose_flow(person["name"], choices, _facts(person, at_table=True))


async def show_ignored(context: AppContext) -> None:
    if not (people := await context.client.ignored()):
        context.toast(t("terminal-none-ignored"))
    elif person := await context.choose(
        t("terminal-ignored"), _listed(people, at_table=False), t("terminal-choose-ignored")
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
    facts = [_place(person)] if at_table else []
    if person.get("silenced"):
        facts.append(t("terminal-person-silenced"))
    if how := person.get("ignored"):
        facts.append(t("terminal-person-ignored", how=how))
    return joined(facts)


def _place(person: Person) -> str:
    if person.get("removed"):
        return t("terminal-person-removed")
    if "seat" in person:
        return t("terminal-person-seat", seat=person["seat"])
    return t("terminal-fact-watching") if person.get("watching") else t("terminal-person-left")


def _choices(person: Person, *, everywhere: bool) -> list[Entry[Flow]]:
    ignoring, ignored = partial(_ignore, person=person), person.get("ignored")
    entries: list[Entry[Flow]] = []
    if ignored:
        undo = t("people-unmute") if ignored == "muted" else t("people-unblock")
        entries.append(Entry("u", undo, partial(ignoring, how=None)))
    else:
        mute = partial(ignoring, how="muted")
        entries.append(Entry("m", t("people-mute"), mute, t("terminal-mute-hint")))
    if ignored != "blocked":
        block = partial(ignoring, how="blocked")
        entries.append(Entry("b", t("people-block"), block, t("terminal-block-hint")))
    entries.append(
        Entry("r", t("people-report"), partial(_report, person=person), t("terminal-report-hint"))
    )
    if person.get("removable"):
        label = t("terminal-unsilence") if person.get("silenced") else t("people-silence")
        where = t("terminal-silence-hint", everywhere=everywhere)
        entries.append(Entry("s", label, partial(_silence, person=person), where))
        where = t("terminal-remove-hint", everywhere=everywhere)
        entries.append(Entry("x", t("lobby-remove"), partial(_remove, person=person), where))
    return entries


async def _ignore(context: AppContext, person: Person, how: Ignoring | None) -> None:
    await context.client.ignore(person["who"], how)
    if how:
        context.chat = [line for line in context.chat if line.get("who") != person["who"]]
        context.toast(t("terminal-now-ignored", name=person["name"], how=how))
    else:
        was = person.get("ignored", "muted")
        context.toast(t("terminal-no-longer-ignored", name=person["name"], how=was))


async def _report(context: AppContext, person: Person) -> None:
    reasons = [Entry(key, say(label), reason) for key, label, reason in _REASONS]
    if (reason := await context.choose(t("people-report-reason"), reasons)) is None:
        return
    terms = t("terminal-report-explained")
    ways = [
        Entry("s", t("terminal-report-send"), False),
        Entry("a", t("terminal-report-add-note"), True),
    ]
    question = t("terminal-report-question", name=person["name"])
    if (noting := await context.choose(question, ways, terms)) is None:
        return
    note = (
        await context.ask(t("terminal-report-note"), max_length=limits.MAX_CHAT_LENGTH)
        if noting
        else ""
    )
    if note is None:
        context.toast(t("terminal-report-not-sent"))
        return
    lines = await context.client.report(person["who"], reason, note)
    context.toast(t("people-report-sent", lines=lines))


async def _silence(context: AppContext, person: Person) -> None:
    silenced = not person.get("silenced")
    if _at_club(context):
        await context.client.request(
            Supervise(who=person["who"], measure="silence" if silenced else "unsilence")
        )
    else:
        await context.client.silence(person["who"], silenced)
    context.toast(t("terminal-now-silenced", name=person["name"], silenced=silenced))


async def _remove(context: AppContext, person: Person) -> None:
    warning = t("terminal-remove-text", name=person["name"])
    if await context.confirm(t("people-remove-question"), warning):
        if _at_club(context):
            await context.client.request(Supervise(who=person["who"], measure="remove"))
        else:
            await context.client.remove(person["who"])
        context.toast(t("terminal-now-removed", name=person["name"]))

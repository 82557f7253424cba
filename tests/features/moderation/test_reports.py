"""Reports: what they hold, their limits, their expiry, and erasure."""

import asyncio
from types import SimpleNamespace

import pytest

from demon_client import Client, Refusal
from demon_protocol.moderating import Report
from demon_protocol.ranking import EraseIdentity
from demon_protocol.requests import Configure, Start, Vote
from demon_server.cluster.clock import Clock
from demon_server.features.moderation import reports
from demon_server.features.moderation.handlers import REPORTS_AT_ONCE
from demon_server.features.moderation.reports import Line, Reports
from tests.support.matches import id_of
from tests.support.people import gather, heard, lists, operate, pass_time, who
from tests.support.room import Room
from tests.support.wire import wire


async def open_reports(site):
    return (await operate(site, "reports"))["reports"]


async def test_a_report_holds_the_chat_that_the_server_saw_and_the_round(site):
    ann, rude, cy = await gather(site, "ann rude", "cy")
    await ann.start()
    await ann.ignore(await who(ann, "Rude"))
    await rude.chat("insult")
    await heard(cy, "insult")
    await cy.chat("steady on")
    await heard(ann, "steady on")
    assert await ann.report(await who(ann, "Rude"), "chat", "again\x1b[2J") == 2
    await rude.rename("Angel")

    (report,) = await open_reports(site)
    assert report["about"] == {"id": id_of("rude"), "name": "Angel"}
    assert (report["named_then"], report["by"]["name"]) == ("Rude", "Ann")
    assert (report["reason"], report["note"]) == ("chat", "again [2J")
    assert report["replay"] == f"/replay/{ann.view['table']['code']}/{ann.round}"
    assert [(line["id"], line["name"], line["text"]) for line in report["chat"]] == [
        (id_of("rude"), "Rude", "insult"),
        (id_of("cy"), "Cy", "steady on"),
    ]
    for _ in range(2):
        await operate(site, "close-report", f" {report['id'].upper()}")
    assert await open_reports(site) == []
    assert (await operate(site, "closed-reports"))["reports"] == [report | {"closed": True}]


async def test_a_rude_name_that_comes_back_can_be_reported_again(site):
    ann, _ = await gather(site, "ann rude")
    for _ in range(3):
        for _ in range(2):
            await ann.report(await who(ann, "Rude"), "name")
        (report,) = await open_reports(site)
        await operate(site, "close-report", report["id"])
    assert (await operate(site, "closed-reports"))["total"] == 3


async def test_a_report_during_a_countdown_links_to_the_round_before(store):
    room, filed = Room("nerts", "ann bob"), Reports(store, Clock())
    room.send("ann", Start())
    room.wait(10_000)
    for player in ("ann", "bob"):
        room.send(player, Vote(round=1, choice="end"))
    room.wait(1000)
    room.send("ann", Start())
    await filed.file("counting", id_of("bob"), "cheating", table=room.table)
    room.wait(10_000)
    await filed.file("playing", id_of("bob"), "cheating", table=room.table)
    listed = (await filed.read(closed=False, page=1))["reports"]
    assert {each["id"]: each["replay"][-2:] for each in listed} == {
        "counting": "/1",
        "playing": "/2",
    }


def test_a_reporter_cannot_send_chat_of_their_own():
    with pytest.raises(ValueError, match="chat"):
        Report(who="someone", chat=["made up"])


@pytest.mark.long
async def test_someone_nameless_who_mutes_leaves_and_is_locked_out_is_still_reported(site):
    (ann,) = await gather(site, "ann")
    rude = await site.person("rude", named=False)
    await rude.join(ann.view["table"]["code"])
    await lists(ann, 1)
    await rude.chat("insult")
    await heard(ann, "insult")
    await rude.ignore(await who(rude, "Ann"))
    await rude.leave()
    await ann.request(Configure(locked=True))
    assert await ann.report(await who(ann, rude.name)) == 1
    assert "replay" not in (await open_reports(site))[0]


@pytest.mark.long
async def test_erasing_a_player_covers_reports_about_them_by_them_and_quoting_them(site):
    ann, bob, cy = await gather(site, "ann bob cy")
    await bob.rename("Zebedee")
    await bob.chat("words of Zebedee")
    await heard(cy, "words of Zebedee")
    await cy.chat("words of Cy")
    for client in (ann, bob):
        await heard(client, "words of Cy")
    await ann.report(await who(ann, "Zebedee"), "name", "see the name")
    await ann.report(await who(ann, "Cy"))
    await bob.report(await who(bob, "Cy"), "chat", "note of Zebedee")
    await bob.rename("Bob")
    assert b"Zebedee" in site.stored()

    await bob.request(EraseIdentity(token=bob.token))
    left = await open_reports(site)
    assert sorted((r["by"]["name"], r["about"]["name"], r.get("note", "")) for r in left) == [
        ("Ann", "Cy", ""),
        ("Ann", "Former player", "see the name"),
        ("Former player", "Cy", ""),
    ]
    assert [line["text"] for report in left for line in report["chat"]] == ["words of Cy"] * 3
    assert await operate(site, "find", "Zebedee") == []
    if len(site.nodes) > 1:  # SQLite's journal holds old pages until it is closed.
        assert b"zebedee" not in site.stored().lower()


async def test_a_report_needs_no_reporter_and_expires(site, monkeypatch):
    node = site.nodes[0]
    for _ in range(2):
        await node.reports.file("scripted", id_of("bot"), "cheating", note="Too regular.")
    pass_time(site, monkeypatch, reports.KEPT_MS - 60_000)
    await node.reports.drop_expired()
    (report,) = await open_reports(site)
    assert (report["note"], "by" in report) == ("Too regular.", False)

    pass_time(site, monkeypatch, 60_000)
    assert await open_reports(site) == []
    await node.reports.drop_expired()
    assert await site.store.index("reports") == await site.store.index("report/scripted") == {}


@pytest.mark.long
async def test_a_repeated_request_files_one_report_and_an_address_has_a_limit(site):
    ann, rude = await gather(site, "ann rude")
    request = Report(who=await who(ann, "Rude"), n=1000)
    async with wire(SimpleNamespace(socket_url=f"ws{site.url[4:]}/ws")) as bare:
        await bare.ask(type="join", code=ann.view["table"]["code"])
        for line in ("insult", "another"):
            await rude.chat(line)
            await heard(ann, line)
            await bare.ask(**request.model_dump(exclude_none=True))
    assert len(await open_reports(site)) == 1
    async with Client(site.url) as flood:
        await flood.join(ann.view["table"]["code"])
        for _ in range(REPORTS_AT_ONCE - 2):
            await flood.report(request.who)
        with pytest.raises(Refusal, match="too many reports"):
            await flood.report(request.who)


@pytest.mark.long
async def test_a_second_report_is_filed_only_if_it_says_something_new(site):
    ann, rude, cy = await gather(site, "ann rude cy")
    alias, second_tab = await who(ann, "Rude"), await site.person("ann")
    await second_tab.join(ann.view["table"]["code"])

    async def say(client, line):
        await client.chat(line)
        await asyncio.gather(*(heard(each, line) for each in (ann, second_tab)))

    async def count_after(*reports):
        await asyncio.gather(*reports)
        return len(await open_reports(site))

    await say(rude, "insult")
    assert await count_after(ann.report(alias), second_tab.report(alias)) == 1
    await say(cy, "steady on")
    assert await ann.report(alias) == 1
    assert await count_after() == 1
    assert await count_after(ann.report(alias, note="and yesterday")) == 2
    await say(rude, "another")
    assert await count_after(ann.report(alias)) == 3
    await rude.rename("Ruder")
    assert await count_after(ann.report(alias), cy.report(alias)) == 5


@pytest.mark.long
async def test_reports_are_bounded_and_an_open_one_is_never_dropped_for_room(store):
    filed = Reports(store, Clock())
    for n in range(reports.MAX_OPEN_A_REPORTER):
        await filed.file(f"{n}", id_of("rude"), "chat", by=id_of("ann"))
    with pytest.raises(Refusal, match="last 20 reports"):
        await filed.file("more", id_of("rude"), "chat", by=id_of("ann"))
    for n in range(reports.MAX_OPEN_A_REPORTER, reports.MAX_REPORTS):
        await filed.file(f"{n}", id_of("rude"), "cheating")
    with pytest.raises(Refusal, match="no more reports"):
        await filed.file("more", id_of("rude"), "cheating")
    await filed.close("7")
    await filed.file("more", id_of("rude"), "cheating")
    last = await filed.read(closed=False, page=999)
    assert (last["total"], last["page"], len(last["reports"])) == (reports.MAX_REPORTS, 50, 20)
    assert await store.index("report/7") == {}


async def test_long_lines_from_others_cannot_crowd_out_the_reported_players(store):
    filed = Reports(store, Clock())
    filler = [Line(n, id_of("friend"), "Friend", "😈" * 280) for n in range(1, 50)]
    lines = [Line(0, id_of("rude"), "Rude", "insult"), *filler]
    kept = await filed.file("one", id_of("rude"), "chat", lines=lines)
    (report,) = (await filed.read(closed=False, page=1))["reports"]
    assert (report["chat"][0]["text"], report["chat"][-1]["at"]) == ("insult", 49)
    assert len(report["chat"]) == kept == 1 + reports.MAX_CHAT_BYTES // (280 * 4 + 40)

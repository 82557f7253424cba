"""Only someone who can reach the store can operate the server. Every client here is on loopback."""

import asyncio
import re
from typing import get_args

import pytest

from demon_client import Client, Refusal
from demon_protocol.operating import Action, Operate, SignIn
from demon_server.features.admin.access import CODE_LASTS_MS, KEY_LASTS_MS
from tests.support.commands import run
from tests.support.matches import count, id_of, result
from tests.support.people import gather, operate, pass_time
from tests.support.waiting import eventually

KEY, OTHER_KEY = "the key of one browser", "the key of another browser"


async def assert_shut_out(client, secret, action="status"):
    with pytest.raises(Refusal, match="Only the server's operator"):
        await client.request(Operate(secret=secret, action=action))


async def assert_no_entry(client, code):
    with pytest.raises(Refusal, match="wrong, used or out of date"):
        await client.request(SignIn(code=code, key=OTHER_KEY))


async def test_every_action_is_closed_by_default_and_a_code_opens_it_once(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    for action in get_args(Action):
        await assert_shut_out(bob, "", action)
    code = await operate(site, "sign-in")
    for secret in (code, bob.token, KEY):
        await assert_shut_out(bob, secret)
    await assert_no_entry(bob, "")

    for _ in range(2):
        await ann.request(SignIn(code=f" {code.lower().replace('-', ' ')}", key=KEY))
    await assert_no_entry(bob, code)
    assert (await bob.request(Operate(secret=KEY, action="status")))["open_reports"] == 0
    with pytest.raises(Refusal, match="can make a code"):
        await ann.request(Operate(secret=KEY, action="sign-in"))
    assert KEY.encode() not in site.stored()
    assert code.replace("-", "").encode() not in site.stored()


@pytest.mark.long
@pytest.mark.parametrize("site", ["two nodes on Redis"], indirect=True)
async def test_a_full_store_lets_the_operator_in_and_takes_a_ban(site, redis):
    ann, rude = await gather(site, "ann rude")
    await count(site.store, result(rude=100, ann=0))
    await operate(site, "bans")
    redis.admin.config_set("maxmemory", 100_000)
    printed = await asyncio.to_thread(run, "admin", "sign-in", "--redis", redis.url)
    code = re.search(r"(\w{4}-){3}\w{4}", printed.stdout)[0]
    await ann.request(SignIn(code=code, key=KEY))
    await operate(site, "notice", text="Back soon")
    await eventually(lambda: ann.announcement == "Back soon")
    link = await operate(site, "invite")
    async with Client(site.url + link) as invited:
        assert invited.announcement == "Back soon"

    async def ask(action, subject=""):
        return await ann.request(Operate(secret=KEY, action=action, subject=subject))

    status = await ask("status")
    assert status["store_bytes"] > status["store_limit_bytes"] == 100_000
    assert (await ask("bans"), (await ask("reports"))["total"]) == ([], 0)
    assert "Dropped" in await ask("prune")
    (found,) = await ask("find", "rude")
    assert "is muted" in await ask("mute", found["id"])
    with pytest.raises(Refusal, match="muted"):
        await rude.chat("insult")
    for action in ("remove-name", "ban", "unban", "ban"):
        await ask(action, found["id"])
    assert [each["id"] for each in await ask("bans")] == [found["id"]]
    assert [each["name"] for each in await ask("leaders")] == ["Ann"]
    await ask("switch-off", "chat")
    with pytest.raises(Refusal, match="switched"):
        await ann.chat("hello")
    with pytest.raises(Refusal, match="is full"):
        await ann.rename("Anne")


@pytest.mark.long
@pytest.mark.parametrize("site", ["two nodes on Redis"], indirect=True)
async def test_on_a_full_store_a_command_bans_and_says_what_a_closing_needs(site, redis):
    ann = await site.person("ann")
    code = await ann.create()
    redis.admin.config_set("maxmemory", 100_000)

    def admin(*words):
        return asyncio.to_thread(run, "admin", *words, "--redis", redis.url)

    assert "is banned" in (await admin("ban", id_of("ann"))).stdout
    done = await admin("close", code)
    assert (done.returncode, "Run `admin prune`" in done.stderr) == (2, True)
    redis.admin.config_set("maxmemory", 0)
    assert (await admin("close", code)).stdout == f"Table {code} is closed.\n"


@pytest.mark.long
async def test_codes_and_keys_run_out(site, monkeypatch):
    ann = await site.person("ann")
    used, unused = await operate(site, "sign-in"), await operate(site, "sign-in")
    await ann.request(SignIn(code=used, key=KEY))
    pass_time(site, monkeypatch, CODE_LASTS_MS + 1000)
    await assert_no_entry(ann, unused)
    await ann.request(Operate(secret=KEY, action="status"))
    pass_time(site, monkeypatch, KEY_LASTS_MS)
    await assert_shut_out(ann, KEY)


@pytest.mark.long
async def test_a_browser_signs_itself_out_and_the_command_signs_out_all(site):
    ann = await site.person("ann")
    for key in (KEY, OTHER_KEY):
        await ann.request(SignIn(code=await operate(site, "sign-in"), key=key))
    await ann.request(Operate(secret=KEY, action="sign-out"))
    await assert_shut_out(ann, KEY)
    await ann.request(Operate(secret=OTHER_KEY, action="status"))
    unused = await operate(site, "sign-in")
    await operate(site, "sign-out")
    await assert_shut_out(ann, OTHER_KEY)
    await assert_no_entry(ann, unused)

"""The manual says what the code does: the protocol's reference is whole, and examples run."""

import asyncio
import contextlib
import importlib
import inspect
import json
import pkgutil
import re
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from typing_extensions import is_typeddict

import demon_protocol
from demon_client import Client, Refusal
from demon_client.terminal.board.widget import Board
from demon_client.terminal.screens.lobby import Lobby
from demon_protocol import limits
from demon_protocol.refusal import Code
from demon_protocol.requests import Message
from demon_protocol.terse import expand
from tests.support.servers import GameServer

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def reference():
    return "\n".join(page(path) for path in PAGES if path.name.startswith("protocol"))


def quoted(text):
    """The words in backticks, without the quotation marks of a string."""
    return {word.strip('"') for word in re.findall(r"`([^`\n]+)`", text)}


def entries(text):
    """Pairs of the names that a table's row or a section is about, and all that it quotes."""
    rows = [(row.split("|")[1], row) for row in text.splitlines() if row.startswith("|")]
    sections = [(part.partition("\n")[0], part) for part in re.split(r"^#+ ", text, flags=re.M)]
    return [(quoted(heading), quoted(body)) for heading, body in rows + sections]


def words_of(annotation):
    """The fixed words that a field can hold."""
    if get_origin(annotation) is Literal:
        return {word for word in get_args(annotation) if isinstance(word, str)}
    return set().union(*map(words_of, get_args(annotation)))


def shapes():
    """The name of each message and structure of the protocol, with its fields' annotations."""
    for module_info in pkgutil.iter_modules(demon_protocol.__path__):
        module = importlib.import_module(f"demon_protocol.{module_info.name}")
        for name, shape in inspect.getmembers(module, inspect.isclass):
            if (shape.__module__, shape.__name__) != (module.__name__, name):
                continue
            if is_typeddict(shape):
                fields = get_type_hints(shape)
            elif issubclass(shape, Message) and "type" in shape.model_fields:
                fields = {key: f.annotation for key, f in shape.model_fields.items() if key != "n"}
            else:
                continue
            tag = "type" if "type" in fields else "kind" if is_happening(shape) else None
            for tagged in words_of(fields.pop(tag)) if tag else [name]:
                yield tagged, fields


def is_happening(shape):
    return shape in get_args(demon_protocol.notices.Happening)


def undocumented(text):
    found, everywhere = entries(text), quoted(text)
    for name, fields in shapes():
        gaps = [set(fields) - body for names, body in found if name in names]
        if not gaps:
            yield f"`{name}` has no row or section"
        elif all(gaps):
            yield f"`{name}` lacks the fields {sorted(min(gaps, key=len))}"
        for field, annotation in fields.items():
            if words := words_of(annotation) - everywhere:
                yield f"`{name}`.`{field}` can be {sorted(words)}"


def test_the_reference_has_every_message_field_and_fixed_word():
    missing = "\n".join(undocumented(reference()))
    assert not missing, missing


@pytest.mark.parametrize(
    ("cut", "complaint"),
    [
        (", `under`=false | Moves the card and all that lie on it. `under`", "`move` lacks"),
        ("| `reached` ", "`reached` has no row"),
        ("`contests_lost`", "`Figures` lacks"),
        ('`"countdown"`', "`TableView`.`phase` can be"),
    ],
)
def test_an_omission_from_the_reference_is_noticed(cut, complaint):
    assert any(complaint in one for one in undocumented(reference().replace(cut, "|")))


def test_the_reference_explains_every_refusal_code():
    refusals = page("reference/protocol.md").partition("\n## Refusals")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `(\w+)`", refusals, flags=re.M)) == set(get_args(Code))


def test_the_reference_gives_every_limit_at_its_value():
    for name, value in vars(limits).items():
        if name.startswith("MAX_") or name in ("VERSION", "CODE_LENGTH", "REMEMBERED_COMMANDS"):
            assert f"| `{name}` | {value:,} |" in page("reference/protocol.md")


def test_the_example_of_a_terse_play_expands_as_the_reference_says():
    play, update = re.findall(r"```json\n(.*?)```", page("reference/protocol.md"), flags=re.S)
    assert expand(json.loads(play)) == json.loads(update)


def test_the_library_page_names_everything_that_a_client_can_do():
    public = [name for name in dir(Client) if not name.startswith("_")]
    text = page("reference/library.md")
    assert [name for name in public if not re.search(rf"[`.]{name}[`(]", text)] == []


def test_the_terminal_page_has_every_key():
    keys = {binding.key for binding in Board.BINDINGS + Lobby.BINDINGS}
    assert keys - quoted(page("play/terminal.md")) == set("2345678")  # It says `1` to `9`.


@pytest.fixture(scope="module")
def server():
    with GameServer() as server:
        yield server


async def run_program(code, link):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", code, link, stdout=asyncio.subprocess.PIPE
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert process.returncode == 0
    return output.decode()


async def go_out(client):
    """Makes a gap for a reserve of one card, and calls."""
    while client.view["table"]["phase"] == "playing":
        piles = client.view["layouts"]["1"]["piles"]
        clearing = [move for move in client.moves() if piles[move.source][1][0] == move.card]
        clearing.sort(key=lambda move: move.source != "r")
        with contextlib.suppress(Refusal):
            if client.view["hand"]["can_call"]:
                await client.call()
            else:
                await (client.move(*clearing[0]) if clearing else client.turn())
        await asyncio.sleep(0.02)


async def test_the_first_releases_sample_program_plays_a_match_to_its_end(server):
    program = (ROOT / "tests/client/earlier_bot.py").read_text(encoding="utf-8")
    rules = {"reserve": 1, "columns": 8, "build": "any", "draw": 1, "rounds": 1, "out_bonus": 50}
    async with Client(server.url) as host, asyncio.TaskGroup() as tasks:
        await host.create("nerts", rules)
        bot = tasks.create_task(run_program(program, host.invitation))
        await host.until(lambda view: len(view["seats"]) == 2, timeout=60)
        await host.ready()
        dealt = await host.until(lambda view: "round" in view, timeout=60)
        await host.until(lambda view: view["layouts"]["2"] != dealt["layouts"]["2"], timeout=60)
        await go_out(host)
        view = await host.until(lambda view: view["table"]["phase"] == "finished", timeout=60)
    assert view["seats"]["2"]["name"] == "Tortoise"
    assert bot.result().strip() == f"I scored {view['seats']['2']['total']}"


async def test_the_example_of_pipelining_runs(server):
    (example,) = re.findall(r"```python\n(.*?)```", page("reference/library.md"), flags=re.S)
    assert (await run_program(example, server.url)).splitlines() == ["5 moves", "0 moves"]

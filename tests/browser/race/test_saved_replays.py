"""A round that the arena has saved can be watched in the page."""

import json

import pytest
from playwright.async_api import expect

from tests.support.arena import sample_bot
from tests.support.commands import json_lines, run
from tests.support.pages import assert_accessible, sees

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


def damaged_copies(saved):
    yield from ("", "null", "[]", json.dumps(saved)[:-9], json.dumps(saved | {"format": "other"}))
    recording = saved["spectator"]
    for part in ("table", "seats", "layouts", "foundations", "round", "sheet"):
        view = {name: value for name, value in recording["view"].items() if name != part}
        yield json.dumps(saved | {"spectator": recording | {"view": view}})
    yield json.dumps(saved | {"spectator": recording | {"frames": [None]}})


async def test_a_saved_round_plays_to_its_end_from_any_seat(desktop, tmp_path):
    sample_bot(tmp_path)
    arguments = "tortoise.py 3 --seed 1 --round 4 --save . --json"
    (result,) = json_lines(run("arena", *arguments.split(), cwd=tmp_path))
    file, damaged = tmp_path / "seed-1-round-4.json", tmp_path / "damaged.json"
    damaged.write_text(json.dumps(json.loads(file.read_text()) | {"seats": {"1": {}}}))

    await desktop.goto("/replay")
    await desktop.get_by_label("Open a replay").set_input_files(damaged)
    await sees(desktop, "not a saved replay")
    await assert_accessible(desktop)
    picker, saved = desktop.get_by_label("Open a replay"), json.loads(file.read_text())
    for text in damaged_copies(saved):
        damaged.write_text(text)
        await picker.set_input_files(damaged)
        await expect(picker).to_have_value("")  # It has been read, and the picker is still there.
    file.write_text(json.dumps(saved, indent=1), encoding="utf-8-sig", newline="\r\n")
    await picker.set_input_files(file)
    await sees(desktop, "round 4")
    seat = desktop.get_by_role("link", name="tortoise.py")
    await expect(seat).to_contain_text(str(abs(result["rounds"][0]["scores"][0])))
    await seat.click()
    await expect(seat).to_have_attribute("aria-current", "true")
    await desktop.get_by_role("slider").press("End")
    await expect(desktop.locator(".board")).to_have_attribute("data-phase", "scored")

    await desktop.reload()
    await sees(desktop, "Watch a saved round")


@pytest.mark.parametrize("reserve", [13, 9])
async def test_a_round_in_which_a_bot_failed_plays_up_to_then(desktop, tmp_path, reserve):
    sample_bot(tmp_path)
    (tmp_path / "late.py").write_text(
        "import tortoise\n"
        f"def choose(s): return tortoise.choose(s) if s.reserve_left > {reserve} else 'flip'"
    )
    run("arena", "late.py", 1, "--seed", 1, "--round", 1, "--save", ".", cwd=tmp_path)
    await desktop.goto("/replay")
    await desktop.get_by_label("Open a replay").set_input_files(tmp_path / "seed-1-round-1.json")
    await desktop.get_by_role("link", name="late.py").click()
    await desktop.get_by_role("slider").press("End")
    await expect(desktop.locator(".board")).to_have_attribute("data-phase", "playing")
    await expect(desktop.get_by_role("button", name="Play", exact=True)).to_be_visible()

"""A round that the arena has saved can be watched in the page."""

import json

import pytest
from playwright.async_api import expect

from tests.support.arena import sample_bot
from tests.support.commands import json_lines, run
from tests.support.pages import assert_accessible, sees

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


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
    await desktop.get_by_label("Open a replay").set_input_files(file)
    await sees(desktop, "round 4")
    seat = desktop.get_by_role("link", name="tortoise.py")
    await expect(seat).to_contain_text(str(abs(result["rounds"][0]["scores"][0])))
    await seat.click()
    await expect(seat).to_have_attribute("aria-current", "true")
    await desktop.get_by_role("slider").press("End")
    await expect(desktop.locator(".board")).to_have_attribute("data-phase", "scored")

    await desktop.reload()
    await sees(desktop, "Watch a saved round")

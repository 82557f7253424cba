"""The host chooses a bot's style, and the top level."""

import pytest


@pytest.mark.long
async def test_the_host_changes_a_bots_style_and_then_its_level(opened):
    async with opened(name="Ada") as screen:
        await screen.answer("Open a table", "t")
        await screen.answer("this machine only", "b")
        await screen.answer("How good a bot?", "3")
        for shown, key, question, answer in (
            ("Steady bot, hasty", "s", "builds long columns", "5"),
            ("Steady bot, builder", "l", "Archdemon", "6"),
        ):
            await screen.answer(shown, "o")
            await screen.answer("Set up the table", "s")
            await screen.answer("Whose seat?", "2")
            await screen.answer("Remove from the table", key)
            await screen.answer(question, answer)
        await screen.shows("Archdemon bot")
        assert "style" not in screen.view["seats"]["2"]

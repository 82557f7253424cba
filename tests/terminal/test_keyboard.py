import pytest

from tests.support.keyboards import full_width


@pytest.mark.parametrize(
    ("solo", "undo", "redo"), ["SZY", "ыян", "ЫЯН", "σζυ"], ids=["caps", "ru", "ru-caps", "el"]
)
@pytest.mark.long
async def test_letters_work_in_menus_and_at_the_cards(opened, solo, undo, redo):
    async with opened() as screen:
        await screen.answer("Play solo", solo)
        await screen.answer("Which game?", "1")
        await screen.shows("0 moves", "space Turn")
        for key, moves in [("space", "1 move"), (undo, "0 moves"), (redo, "1 move")]:
            screen.press(key)
            await screen.shows(moves)


async def test_a_field_takes_letters_as_typed(opened):
    async with opened() as screen:
        await screen.answer("Join", "j")
        await screen.answer("Paste its link", *"ЯнZ")
        await screen.shows("ЯнZ")


@pytest.mark.parametrize("between", ["", " ", "-"])
async def test_a_code_may_be_typed_in_full_width_and_in_groups(opened, between):
    async with opened() as screen:
        client = screen.app.client
        await client.rename("Ann")
        code = await client.create(bots=1)
        await screen.shows(code)
        await screen.app.leave()
        await screen.answer("Join", "j")
        await screen.type("Paste its link", full_width(f"{code[:3]}{between}{code[3:]}".lower()))
        await screen.shows(f"{code}", "Add a bot")

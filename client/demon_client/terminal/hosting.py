"""Errands for the host of a race: the game, its rules, the seats and the door."""

from functools import partial

from demon_client.terminal.choosing import (
    ask_number,
    choose_game,
    choose_level,
    edit_rules,
    list_key,
    present_setup,
)
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.lobby_text import seat_status
from demon_client.terminal.words import BOT_LEVELS, are_away, missing, players, seat_names
from demon_protocol import limits
from demon_protocol.requests import AddBot, Configure, Numbered, Remove, SetSeat, Start


def asking(request: Numbered) -> Errand:
    return lambda desk: desk.client.request(request)


async def deal_now(desk: Desk) -> None:
    view = desk.client.view
    if away := missing(view):
        note = "Whoever is away sits the round out, unless a partner plays it."
        if not await desk.confirm("Deal without them?", f"{are_away(away)}.", note):
            return
        # The answer was about that round, which may have been dealt meanwhile.
        if desk.client.view.get("round", {}).get("id") != view.get("round", {}).get("id"):
            return
    await desk.client.request(Start())


async def add_bot(desk: Desk) -> None:
    if level := await choose_level(desk):
        await desk.client.request(AddBot(level=level))


async def set_up_table(desk: Desk) -> None:
    table = desk.client.view["table"]
    public, locked = table["public"], table["locked"]
    listing = "Make the table private" if public else "List the table publicly"
    door = "Unlock the table" if locked else "Lock the table"
    entries: list[Entry[Errand]] = [
        Entry("g", "Game", _change_game, table["title"]),
        Entry("o", "House rules", _change_rules, "; ".join(table["house_rules"]) or "none"),
        Entry("b", "Add a bot", add_bot),
        Entry("s", "Seats", _change_seats, "partners, handicaps, removing"),
    ]
    if not table.get("supervised"):
        entries.append(Entry("p", listing, asking(Configure(public=not public))))
        entries.append(Entry("l", door, asking(Configure(locked=not locked))))
    await desk.choose_errand("Set up the table", entries)


async def _change_game(desk: Desk) -> None:
    if game := await choose_game(desk, "race"):
        await desk.client.request(Configure(game=game["game"], rules={}))


async def _change_rules(desk: Desk) -> None:
    rules = await edit_rules(desk, await present_setup(desk))
    if rules is not None:
        await desk.client.request(Configure(rules=rules))


async def _change_seats(desk: Desk) -> None:
    view = desk.client.view
    names, table = seat_names(view), view["table"]
    seats = [
        Entry(list_key(position), names[name], name, seat_status(view, name))
        for position, name in enumerate(players(view))
    ]
    name = await desk.choose("Whose seat?", seats)
    if name is None:
        return
    seat = view["seats"][name]
    entries: list[Entry[Errand]] = [
        Entry("t", "Team", partial(_change_team, seat=name), seat["team"]),
        Entry("r", "Cards in the reserve", partial(_handicap, seat=name), str(seat["reserve"])),
    ]
    if "bot" in seat:
        level = BOT_LEVELS[seat["bot"]]
        entries.append(Entry("l", "Level", partial(_change_level, seat=name), level))
    if seat["person"] and seat["away"]:
        label = "Stop the stand-in" if "bot" in seat else "Have a bot stand in"
        entries.append(Entry("b", label, asking(SetSeat(seat=name, stand_in="bot" not in seat))))
    is_guest = seat["person"] and table.get("supervised")
    if name not in (view["you"]["seat"], table.get("owner")) and not is_guest:
        entries.append(Entry("x", "Remove from the table", asking(Remove(seat=name))))
    await desk.choose_errand(names[name], entries)


async def _change_team(desk: Desk, seat: str) -> None:
    if team := await ask_number(desk, "Which team? Two on one are partners", 1, limits.MAX_SEATS):
        await desk.client.request(SetSeat(seat=seat, team=str(team)))


async def _handicap(desk: Desk, seat: str) -> None:
    if size := await ask_number(desk, "Cards in the reserve", 1, limits.MAX_RACE_RESERVE):
        await desk.client.request(SetSeat(seat=seat, reserve=size))


async def _change_level(desk: Desk, seat: str) -> None:
    if level := await choose_level(desk):
        await desk.client.request(SetSeat(seat=seat, level=level))

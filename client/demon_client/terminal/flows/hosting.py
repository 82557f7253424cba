"""Flows for the host of a race: the game, its rules, the seats and who may join."""

from functools import partial

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.game_setup import (
    ask_number,
    choose_game,
    choose_level,
    choose_style,
    edit_rules,
    list_key,
    present_setup,
)
from demon_client.terminal.flows.rulings import ruling_entries
from demon_client.terminal.players import missing, players, seat_names
from demon_client.terminal.screens.lobby_text import seat_status
from demon_client.terminal.text import BOT_STYLES, on_or_off
from demon_client.terminal.words import say, t
from demon_protocol import limits
from demon_protocol.requests import AddBot, Configure, Numbered, Remove, SetSeat, Start


def requesting(request: Numbered) -> Flow:
    return lambda context: context.client.request(request)


async def deal_now(context: AppContext) -> None:
    view = context.client.view
    if away := missing(view):
        note = t("lobby-are-away-sentence", names=away, count=len(away))
        if not await context.confirm(
            t("lobby-deal-without-question"), note, t("terminal-sits-out")
        ):
            return
        # The answer was about that round, which may have been dealt meanwhile.
        if context.client.view.get("round", {}).get("id") != view.get("round", {}).get("id"):
            return
    await context.client.request(Start())


async def add_bot(context: AppContext) -> None:
    if level := await choose_level(context):
        await context.client.request(AddBot(level=level))


async def set_up_table(context: AppContext) -> None:
    table = context.client.view["table"]
    public, locked = table["public"], table["locked"]
    listing = t("terminal-make-private") if public else t("terminal-make-public")
    locking = t("terminal-unlock") if locked else t("terminal-lock")
    entries: list[Entry[Flow]] = [
        Entry("g", t("setup-game"), _change_game, table["title"]),
        Entry(
            "o",
            t("setup-house-rules"),
            _change_rules,
            "; ".join(table["house_rules"]) or t("terminal-no-house-rules"),
        ),
        Entry("b", t("lobby-add-bot"), add_bot),
        Entry("s", t("terminal-seats"), _change_seats, t("terminal-seats-hint")),
    ]
    if table["phase"] in ("lobby", "scored", "finished"):
        handicap, marking = table["rules"]["handicap"] == "auto", table["rules"]["marking"]
        other_handicap = Configure(handicap="off" if handicap else "auto")
        other_marking = Configure(marking="forbidden" if marking == "allowed" else "allowed")
        entries += [
            Entry("h", t("sheet-handicap"), requesting(other_handicap), on_or_off(handicap)),
            Entry(
                "m",
                t("terminal-marking"),
                requesting(other_marking),
                t("terminal-marking-hint", marking=marking),
            ),
        ]
    entries += ruling_entries(context.client.view)
    if not table.get("supervised"):
        entries.append(Entry("p", listing, requesting(Configure(public=not public))))
        entries.append(Entry("l", locking, requesting(Configure(locked=not locked))))
    await context.choose_flow(t("terminal-set-up-table"), entries)


async def _change_game(context: AppContext) -> None:
    if game := await choose_game(context, "race"):
        await context.client.request(Configure(game=game["game"], rules={}))


async def _change_rules(context: AppContext) -> None:
    rules = await edit_rules(context, await present_setup(context))
    if rules is not None:
        await context.client.request(Configure(rules=rules))


async def _change_seats(context: AppContext) -> None:
    view = context.client.view
    names, table = seat_names(view), view["table"]
    seats = [
        Entry(list_key(position), names[name], name, seat_status(view, name))
        for position, name in enumerate(players(view))
    ]
    name = await context.choose(t("terminal-whose-seat"), seats)
    if name is None:
        return
    seat = view["seats"][name]
    entries: list[Entry[Flow]] = [
        Entry("t", t("terminal-team"), partial(_change_team, seat=name), seat["team"]),
        Entry("r", t("lobby-reserve"), partial(_handicap, seat=name), str(seat["reserve"])),
    ]
    if "bot" in seat:
        level = t("common-bot-level", level=seat["bot"])
        entries.append(Entry("l", t("lobby-level"), partial(_change_level, seat=name), level))
        if seat["bot"] <= limits.MAX_STYLED_LEVEL:
            style, _ = BOT_STYLES[seat.get("style", "plain")]
            entries.append(
                Entry("s", t("lobby-style"), partial(_change_style, seat=name), say(style))
            )
    if seat["person"] and seat["away"]:
        label = t("terminal-stop-stand-in") if "bot" in seat else t("terminal-stand-in")
        entries.append(
            Entry("b", label, requesting(SetSeat(seat=name, stand_in="bot" not in seat)))
        )
    is_guest = seat["person"] and table.get("supervised")
    if name not in (view["you"]["seat"], table.get("owner")) and not is_guest:
        entries.append(Entry("x", t("lobby-remove-from-table"), requesting(Remove(seat=name))))
    await context.choose_flow(names[name], entries)


async def _change_team(context: AppContext, seat: str) -> None:
    if team := await ask_number(context, t("terminal-which-team"), 1, limits.MAX_SEATS):
        await context.client.request(SetSeat(seat=seat, team=str(team)))


async def _handicap(context: AppContext, seat: str) -> None:
    if size := await ask_number(context, t("lobby-reserve"), 1, limits.MAX_RACE_RESERVE):
        await context.client.request(SetSeat(seat=seat, reserve=size))


async def _change_level(context: AppContext, seat: str) -> None:
    if level := await choose_level(context):
        await context.client.request(SetSeat(seat=seat, level=level))


async def _change_style(context: AppContext, seat: str) -> None:
    if style := await choose_style(context):
        await context.client.request(SetSeat(seat=seat, style=style))

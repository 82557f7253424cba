"""Flows for set deals: the daily race, a challenge's board, and racing a round's cards again."""

from functools import partial

from textual.content import Content

from demon_client.links import Link, parse_link
from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import clock, counted, fitted, plain
from demon_protocol.challenges import DAILY, BoardRow, Challenge

_ONE_ATTEMPT = "Your first attempt counts once it is dealt, and it cannot be paused."
_SHARED = "* Another player had been dealt these cards on the same network."
_SEEN = "† They had played these cards before."


async def daily_race(context: AppContext, day: str = DAILY) -> None:
    race = await context.client.challenge(day, rows=0)
    day, state = race["id"], race["state"]
    label = {"open": "Deal my cards", "racing": "Back to your race"}.get(state)

    async def deal(context: AppContext) -> None:
        await context.client.race_challenge(day, practice=label is None)

    entries: list[Entry[Flow]] = [
        Entry("r", label or "Race for practice", deal),
        Entry("b", "The day's board", partial(show_board, day)),
    ]
    if earlier := race.get("earlier"):
        entries.append(Entry("e", "The day before", lambda context: daily_race(context, earlier)))
    bots = counted(len(race["bots"]), "bot")
    terms = f"One round of {race['title']} against {bots}, with the same cards for everyone."
    await context.choose_flow(f"The daily race of {day}", entries, terms, _standing(race))


async def show_board(challenge: str, context: AppContext, club: str | None = None) -> None:
    shown = await context.client.challenge(challenge, club=club)
    rows = shown["rows"]
    if "own" in shown and not any(row["you"] for row in rows):
        rows = [*rows, shown["own"]]
    heading = _line("#", "", "points", "played", "left", "time").stylize(palette.BRASS)
    lines = [heading, *map(_row, rows), Content()] if rows else [plain("Nobody has raced.")]
    lines += [plain(_SHARED)] * any(row["shared_network"] for row in rows)
    lines += [plain(_SEEN)] * any(row["seen"] for row in rows)
    title = f"The daily race of {shown['id']}" if shown["daily"] else "The challenge"
    await context.read(title, [*lines, plain(_standing(shown))])


async def race_again(context: AppContext) -> None:
    view = context.client.view
    await context.client.race_again(view["table"]["code"], view["sheet"][-1]["round"])


async def challenge_friend(context: AppContext) -> None:
    client = context.client
    view = client.view
    made = await client.make_challenge(view["table"]["code"], view["sheet"][-1]["round"])
    page = Link(parse_link(client.invitation).server).page_url
    note = "Whoever opens this link in a browser races the same cards against the same bots."
    await context.read("Challenge a friend", [plain(note), plain(f"{page}/challenge/{made}")])


def _standing(challenge: Challenge) -> str:
    if own := challenge.get("own"):
        scored = f"You scored {counted(own['points'], 'point')}"
        if "rank" in own:
            return f"{scored}, and rank {own['rank']} of {challenge['players']}."
        return f"{scored}. {own.get('unranked', '')}"
    return {
        "open": _ONE_ATTEMPT,
        "racing": "Your race is under way, and the bots are not waiting.",
        "raced": "Your race was stopped before it was scored.",
        "closed": "That day is over.",
    }[challenge["state"]]


def _row(row: BoardRow) -> Content:
    marks = "*" * row["shared_network"] + "†" * row["seen"]
    name = fitted(row["name"] + " (program)" * row["program"], 20).rstrip() + marks
    figures = (row["points"], row["founded"], row["left"], clock(row["duration_ms"]))
    return _line(row.get("rank", "-"), name, *figures).stylize("bold" if row["you"] else "")


def _line(rank: int | str, name: str, *cells: int | str) -> Content:
    return Content(f"{rank:>5}  {fitted(name, 22)}" + "".join(f"{cell:>8}" for cell in cells))

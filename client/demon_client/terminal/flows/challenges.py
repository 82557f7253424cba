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


async def offer_race(context: AppContext, challenge: str = DAILY) -> None:
    """Offers a friend's challenge, or a day's race."""
    race = await context.client.challenge(challenge, rows=0)
    challenge = race["id"]
    label = {"open": "Deal my cards", "racing": "Back to your race"}.get(race["state"])

    async def deal(context: AppContext) -> None:
        await context.client.race_challenge(challenge, practice=label is None)

    board = "The day's board" if race["daily"] else "Results"
    entries: list[Entry[Flow]] = [
        Entry("r", label or "Race for practice", deal),
        Entry("b", board, partial(show_board, challenge)),
    ]
    if earlier := race.get("earlier"):
        entries.append(Entry("e", "The day before", lambda context: offer_race(context, earlier)))
    bots = counted(len(race["bots"]), "bot")
    notes = [f"One round of {race['title']} against {bots}, with the same cards for everyone."]
    if race["house_rules"]:
        notes.append(f"House rules: {'; '.join(race['house_rules'])}.")
    if (set_by := race.get("challenger")) and not set_by["you"]:
        notes.append(f"{set_by['name']} scored {counted(set_by['points'], 'point')}.")
    await context.choose_flow(_title(race), entries, *notes, _standing(race))


async def show_board(challenge: str, context: AppContext, club: str | None = None) -> None:
    shown = await context.client.challenge(challenge, club=club)
    rows = shown["rows"]
    if "own" in shown and not any(row["you"] for row in rows):
        rows = [*rows, shown["own"]]
    heading = _line("#", "", "points", "played", "left", "time").stylize(palette.BRASS)
    lines = [heading, *map(_row, rows), Content()] if rows else [plain("Nobody has raced.")]
    lines += [plain(_SHARED)] * any(row["shared_network"] for row in rows)
    lines += [plain(_SEEN)] * any(row["seen"] for row in rows)
    await context.read(_title(shown), [*lines, plain(_standing(shown))])


async def race_again(context: AppContext) -> None:
    view = context.client.view
    await context.client.race_again(view["table"]["code"], view["sheet"][-1]["round"])


async def challenge_friend(context: AppContext) -> None:
    client = context.client
    view = client.view
    made = await client.make_challenge(view["table"]["code"], view["sheet"][-1]["round"])
    page = Link(parse_link(client.invitation).server, challenge=made).page_url
    note = "Whoever opens this link races the same cards against the same bots."
    await context.read("Challenge a friend", [plain(note), plain(page)])


def _title(challenge: Challenge) -> str:
    if challenge["daily"]:
        return f"The daily race of {challenge['id']}"
    return "Your challenge" if challenge["yours"] else f"A challenge from {challenge['by']}"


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

"""Flows for set deals: the daily race, a challenge's board, and racing a round's cards again."""

from functools import partial
from typing import Final

from textual.content import Content

from demon_client.links import Link, parse_link
from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import DIALOG_ROOM, Entry
from demon_client.terminal.text import clock, day_name, fitted, joined, plain
from demon_client.terminal.words import t
from demon_protocol.challenges import DAILY, BoardRow, Challenge

_NAME_WIDTH: Final = 22
_RANK_WIDTH: Final = 5


async def offer_race(context: AppContext, challenge: str = DAILY) -> None:
    """Offers a friend's challenge, or a day's race."""
    race = await context.client.challenge(challenge, rows=0)
    challenge = race["id"]
    label = {"open": t("challenge-deal"), "racing": t("challenge-back")}.get(race["state"])

    async def deal(context: AppContext) -> None:
        await context.client.race_challenge(challenge, practice=label is None)

    board = t("challenge-board", daily=True) if race["daily"] else t("terminal-challenge-results")
    entries: list[Entry[Flow]] = [
        Entry("r", label or t("challenge-practise"), deal),
        Entry("b", board, partial(show_board, challenge)),
    ]
    if earlier := race.get("earlier"):
        entries.append(
            Entry("e", t("challenge-day-before"), lambda context: offer_race(context, earlier))
        )
    notes = [t("terminal-challenge-terms", game=race["title"], bots=len(race["bots"]))]
    if race["house_rules"]:
        notes.append(t("terminal-challenge-rules", rules="; ".join(race["house_rules"])))
    if (set_by := race.get("challenger")) and not set_by["you"]:
        name, points = set_by["name"], set_by["points"]
        notes.append(t("terminal-challenge-to-beat", name=name, points=points, count=abs(points)))
    await context.choose_flow(_title(race), entries, *notes, _standing(race))


async def show_board(challenge: str, context: AppContext, club: str | None = None) -> None:
    shown = await context.client.challenge(challenge, club=club)
    rows = shown["rows"]
    if "own" in shown and not any(row["you"] for row in rows):
        rows = [*rows, shown["own"]]
    headings = [
        t("terminal-column-points"),
        t("terminal-column-founded"),
        t("terminal-column-left"),
        t("terminal-column-time"),
    ]
    columns = Columns(headings, 8, DIALOG_ROOM - _RANK_WIDTH - 2 - _NAME_WIDTH)
    lines = [plain(t("terminal-challenge-nobody"))]
    if rows:
        heading = _line("#", "", columns.headings).stylize(palette.BRASS)
        lines = [heading, *(_row(row, columns) for row in rows), Content()]
    lines += [plain(t("terminal-challenge-shared"))] * any(row["shared_network"] for row in rows)
    lines += [plain(t("terminal-challenge-seen"))] * any(row["seen"] for row in rows)
    await context.read(_title(shown), [*lines, plain(_standing(shown))])


async def race_again(context: AppContext) -> None:
    view = context.client.view
    await context.client.race_again(view["table"]["code"], view["sheet"][-1]["round"])


async def challenge_friend(context: AppContext) -> None:
    client = context.client
    view = client.view
    made = await client.make_challenge(view["table"]["code"], view["sheet"][-1]["round"])
    page = Link(parse_link(client.invitation).server, challenge=made).page_url
    note = t("terminal-challenge-link")
    await context.read(t("sheet-challenge"), [plain(note), plain(page)])


def _title(challenge: Challenge) -> str:
    if challenge["daily"]:
        return t("terminal-challenge-daily", day=day_name(challenge["id"]))
    if challenge["yours"]:
        return t("terminal-challenge-yours")
    return t("terminal-challenge-from", name=challenge["by"])


def _standing(challenge: Challenge) -> str:
    if own := challenge.get("own"):
        points, count = own["points"], abs(own["points"])
        if "rank" in own:
            rank, players = own["rank"], challenge["players"]
            return t(
                "challenge-scored-rank", points=points, count=count, rank=rank, players=players
            )
        scored = t("challenge-scored", points=points, count=count)
        return joined([scored, own.get("unranked", "")], " ")
    return {
        "open": t("terminal-challenge-open"),
        "racing": t("challenge-lead-racing"),
        "raced": t("challenge-stopped"),
        "closed": t("terminal-challenge-closed"),
    }[challenge["state"]]


def _row(row: BoardRow, columns: Columns) -> Content:
    marks = "*" * row["shared_network"] + "†" * row["seen"]
    name = t("board-program", name=row["name"]) if row["program"] else row["name"]
    name = fitted(name, _NAME_WIDTH - 2).rstrip() + marks
    figures = columns.row((row["points"], row["founded"], row["left"], clock(row["duration_ms"])))
    return _line(row.get("rank", "-"), name, figures).stylize("bold" if row["you"] else "")


def _line(rank: int | str, name: str, figures: str) -> Content:
    return Content(f"{rank:>{_RANK_WIDTH}}  {fitted(name, _NAME_WIDTH)}{figures}")

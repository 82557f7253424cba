"""A race table between rounds, as lines of text: who is there, and what happens next."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.players import (
    are_away,
    is_host,
    may_sit,
    missing,
    own_seat,
    players,
    seat_names,
)
from demon_client.terminal.screens.score_sheet import (
    Player,
    figures,
    finishers,
    name_cells,
    name_in_match,
)
from demon_client.terminal.text import BOT_LEVELS, BOT_STYLES, counted, plain, seconds_until
from demon_protocol.views import View

#: How the house rules that set a match's length begin.
_LENGTH_RULES: Final = ("Points to win:", "Rounds:")
_COLUMNS: Final = ("played", "left", "bonus", "round", "extra", "total")
_CELL_WIDTH: Final = 7


def seat_status(view: View, name: str) -> str:
    seat = view["seats"][name]
    notes = {
        "host": view["table"].get("host") == name,
        f"{BOT_LEVELS.get(seat.get('bot', 0))} bot": "bot" in seat,
        BOT_STYLES[seat.get("style", "plain")][0].lower(): "style" in seat,
        "program": seat.get("program", False),
        "faster than hands can play": seat.get("scripted", False),
        "left" if seat["left"] else "away": seat["away"],
        "ready": seat["person"] and seat["ready"],
        f"reserve {seat['reserve']}": seat["reserve"] != view["table"]["rules"]["reserve"],
        f"gets +{seat.get('allowance')}": bool(seat.get("allowance")),
        f"+{seat['credit_ms']} ms": seat["credit_ms"] > 0,
    }
    return ", ".join(note for note, holds in notes.items() if holds)


def headline(view: View) -> str:
    table = view["table"]
    if table["phase"] == "finished":
        if table.get("rated") and all(team["left"] for team in view["standings"]):
            return "No result: everyone left."
        first = [
            name_in_match(view, each["team"]) for each in view["standings"] if each["place"] == 1
        ]
        outcome = "won the match" if len(first) == 1 else "share first place"
        return f"{' and '.join(first)} {outcome}!"
    if table["phase"] == "lobby" or not view["sheet"]:
        return f"{table['title']}: {counted(len(view['seats']), 'seat')} taken"
    last, rounds = view["sheet"][-1], counted(len(view["sheet"]), "round")
    if table.get("adjourned"):
        within = "" if table.get("supervised") else " within 30 days"
        return f"Adjourned after {rounds}. Come back{within} to play on."
    if last["round"] != view["round"]["id"]:
        return f"The match stands as it did after {rounds}."
    unnamed = "a bot" if last["ended"] == "out" else "nobody"
    who = name_in_match(view, last["out"]) if "out" in last else unnamed
    sat_out = "you" in view and view["you"]["seat"] not in last["figures"]
    note = " You sat it out, and lost no points." if sat_out else ""
    return f"Round {len(view['sheet'])}: {who} went out.{note}"


def match_terms(view: View) -> str:
    table, rules = view["table"], view["table"]["rules"]
    length = (
        f"First to {rules['target']}"
        if rules["rounds"] == "target"
        else counted(int(rules["rounds"]), "round")
    )
    if "minutes" in table:
        length += f", about {counted(table['minutes'], 'minute')}"
    game = [f"Next match: {table['title']}"] if "result" in view else []
    others = [rule for rule in table["house_rules"] if not rule.startswith(_LENGTH_RULES)]
    return ". ".join([*game, length, *others]) + "."


def may_search_again(view: View) -> bool:
    """A quick match is over, or has nobody to be played against."""
    table = view["table"]
    called_off = table["phase"] == "lobby" and len(view["seats"]) < 2
    return table.get("rated", False) and (called_off or table["phase"] == "finished")


def next_step(view: View, now_ms: int) -> str:
    table, seat = view["table"], own_seat(view)
    if "attempt" in table:
        board = "Press enter for the board. " * ("challenge" in table)
        return f"{board}Press n to race these cards again, for practice."
    if seat is None:
        if table.get("full"):
            return "The table is full, so you are watching."
        return "You are watching." + " A seat is free: press j to take it." * may_sit(view)
    if table.get("rated") and table["phase"] == "lobby":
        if may_search_again(view):
            return "No rival sat down, so this match is called off. Press n for a new one."
        return "The cards are dealt as soon as everyone has sat down."
    insist = " Press g to deal anyway." * is_host(view)
    if table.get("held_up") == "alone":
        if table.get("rated"):
            return "Your rivals have left. Press n to look for new ones."
        return f"Everyone else has left.{insist}"
    if "held_up" in table:
        return f"No deal while {are_away(missing(view))}.{insist}"
    if deals_at := table.get("deals_at"):
        left = seconds_until(deals_at, now_ms)
        if table.get("rated") and table["phase"] == "scored":
            sooner = "" if seat["ready"] else " Press enter when you are ready."
            return f"The cards are dealt within {left}.{sooner}"
        return f"Dealing in {left} at the latest: {are_away(missing(view))}."
    if not seat["ready"]:
        deal = "a rematch" if table["phase"] == "finished" else "the deal"
        return f"Press enter when you are ready for {deal}."
    names = seat_names(view)
    late = [
        names[name]
        for name, other in view["seats"].items()
        if other["person"] and not (other["ready"] or other["away"])
    ]
    return f"Waiting for {', '.join(late)}." if late else "Waiting for more players."


def seat_lines(view: View) -> list[Content]:
    """The seats before the first deal, and after it the standings with the last round's figures."""
    if "standings" in view:
        return _standing_lines(view)
    names, own = seat_names(view), own_seat(view)
    seats = sorted(view["seats"].items(), key=lambda item: int(item[1]["team"]))
    _, cells = name_cells([Player(n, names[n], seat["team"], seat is own) for n, seat in seats])
    return [
        Content.assemble(cell, "  ", plain(seat_status(view, name), palette.ON_FELT_SOFT))
        for cell, (name, _) in zip(cells, seats, strict=True)
    ]


def _standing_lines(view: View) -> list[Content]:
    everyone = finishers(view)
    scores = view["sheet"][-1]["scores"] if view["sheet"] else {}
    heading, names = name_cells([one.player for one in everyone])
    handicapped = any("allowance" in score for score in scores.values())
    columns = [column for column in _COLUMNS if handicapped or column != "extra"]
    headings = Content.assemble(" # ", heading, figures(columns, _CELL_WIDTH))
    lines = [headings.stylize(palette.ON_FELT_SOFT)]
    for name, (player, standing, seated) in zip(names, everyone, strict=True):
        cells: tuple[int | str, ...] = ("", "", "", "sat out" if scores else "")
        if score := scores.get(player.team):
            cells = (score["founded"], score["left"], score["bonus"], f"{score['score']:+}")
        if handicapped:
            cells += (f"{score.get('allowance', 0):+}" if score else "",)
        status = seat_status(view, player.seat) if seated else "left"
        lines.append(
            Content.assemble(
                f"{standing['place']:>2} ",
                name,
                figures((*cells, standing["total"]), _CELL_WIDTH),
                "  ",
                plain(status, palette.ON_FELT_SOFT),
            )
        )
    listed, seat_name = {one.player.seat for one in everyone if one.seated}, seat_names(view)
    others = [
        f"{seat_name[name]} ({seat_status(view, name) or 'not ready'})"
        for name, seat in players(view).items()
        if name not in listed and not seat["left"]
    ]
    return [*lines, plain(f"Not dealt in yet: {', '.join(others)}")] if others else lines

"""A race table between rounds, as lines of text: who is there, and what happens next."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.players import (
    is_host,
    may_sit,
    missing,
    own_seat,
    players,
    seat_names,
)
from demon_client.terminal.screens.score_sheet import (
    Player,
    finishers,
    name_cells,
    name_in_match,
    team_size,
)
from demon_client.terminal.text import joined, plain, seconds_until
from demon_client.terminal.words import say, t
from demon_protocol.phrase import Phrase
from demon_protocol.views import View

_CELL_WIDTH: Final = 7
_FIGURES_ROOM: Final = 48


def seat_status(view: View, name: str) -> str:
    seat, table = view["seats"][name], view["table"]
    level = Phrase("common-bot-level", level=seat.get("bot", 1))
    reserve, allowance = seat["reserve"], seat.get("allowance", 0)
    notes = [
        (Phrase("terminal-seat-host"), table.get("host") == name),
        (Phrase("lobby-bot", level=level, standingIn=False), "bot" in seat),
        (Phrase("terminal-seat-style", style=seat.get("style", "plain")), "style" in seat),
        (Phrase("terminal-seat-program"), seat.get("program", False)),
        (Phrase("terminal-seat-scripted"), seat.get("scripted", False)),
        (Phrase("terminal-seat-left"), seat["away"] and seat["left"]),
        (Phrase("terminal-seat-away"), seat["away"] and not seat["left"]),
        (Phrase("terminal-seat-ready"), seat["person"] and seat["ready"]),
        (Phrase("terminal-seat-reserve", count=reserve), reserve != table["rules"]["reserve"]),
        (Phrase("terminal-seat-allowance", points=allowance), bool(allowance)),
        (Phrase("sheet-margin", ms=f"+{seat['credit_ms']}"), seat["credit_ms"] > 0),
    ]
    return joined(say(note) for note, holds in notes if holds)


def headline(view: View) -> str:
    table = view["table"]
    if table["phase"] == "finished":
        return _result(view)
    if table["phase"] == "lobby" or not view["sheet"]:
        return t("terminal-seats-taken", title=table["title"], count=len(view["seats"]))
    last, rounds = view["sheet"][-1], len(view["sheet"])
    if table.get("adjourned"):
        return t("terminal-adjourned", rounds=rounds, kept=table.get("supervised", False))
    if last["round"] != view["round"]["id"]:
        return t("sheet-stands", rounds=rounds)
    if "out" in last:
        team, count = name_in_match(view, last["out"]), team_size(view, last["out"])
        out = t("terminal-went-out", round=rounds, team=team, count=count)
    elif last["ended"] == "out":
        out = t("terminal-bot-out", round=rounds)
    else:
        out = t("terminal-nobody-out", round=rounds)
    sat_out = "you" in view and view["you"]["seat"] not in last["figures"]
    return joined([out, t("sheet-you-sat-out") if sat_out else ""], " ")


def _result(view: View) -> str:
    if view["table"].get("rated") and all(team["left"] for team in view["standings"]):
        return t("terminal-no-result")
    first = [each["team"] for each in view["standings"] if each["place"] == 1]
    names = [name_in_match(view, team) for team in first]
    if len(first) == 1:
        return t("terminal-won-match", team=names[0], count=team_size(view, first[0]))
    return t("terminal-share-first", names=names)


def match_terms(view: View) -> str:
    table, rules = view["table"], view["table"]["rules"]
    length = [
        t("terminal-first-to", target=rules["target"])
        if rules["rounds"] == "target"
        else t("terminal-rounds", rounds=int(rules["rounds"]))
    ]
    if "minutes" in table:
        length.append(t("lobby-about-minutes", minutes=table["minutes"]))
    game = [t("terminal-next-match", title=table["title"])] if "result" in view else []
    # The house rules that set the length would say it again.
    said = tuple(
        t("option-house-rule", option=option, value="")
        for option in (Phrase("option-target"), Phrase("option-rounds"))
    )
    others = [rule for rule in table["house_rules"] if not rule.startswith(said)]
    return ". ".join([*game, joined(length), *others]) + "."


def may_search_again(view: View) -> bool:
    """A quick match is over, or has nobody to be played against."""
    table = view["table"]
    called_off = table["phase"] == "lobby" and len(view["seats"]) < 2
    return table.get("rated", False) and (called_off or table["phase"] == "finished")


def next_step(view: View, now_ms: int) -> str:
    table, seat = view["table"], own_seat(view)
    if "attempt" in table:
        return t("terminal-race-again", board="challenge" in table)
    if seat is None:
        if table.get("full"):
            return t("terminal-table-full")
        return t("terminal-watching", free=may_sit(view))
    if table.get("rated") and table["phase"] == "lobby":
        if may_search_again(view):
            return t("terminal-no-rival")
        return t("sheet-rivals-found-lead")
    insist, away = t("terminal-deal-anyway") if is_host(view) else "", missing(view)
    if table.get("held_up") == "alone":
        if table.get("rated"):
            return t("terminal-rivals-left")
        return joined([t("terminal-others-left"), insist], " ")
    if "held_up" in table:
        return joined([t("terminal-no-deal", names=away, count=len(away)), insist], " ")
    if deals_at := table.get("deals_at"):
        left = seconds_until(deals_at, now_ms)
        if table.get("rated") and table["phase"] == "scored":
            return t("terminal-dealt-within", seconds=left, ready=seat["ready"])
        return t("terminal-dealing-in", seconds=left, names=away, count=len(away))
    if not seat["ready"]:
        return t("terminal-get-ready", rematch=table["phase"] == "finished")
    names = seat_names(view)
    late = [
        names[name]
        for name, other in view["seats"].items()
        if other["person"] and not (other["ready"] or other["away"])
    ]
    return t("terminal-waiting-for", names=late) if late else t("terminal-waiting-for-more")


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
    headings = [
        t("terminal-column-founded"),
        t("terminal-column-left"),
        t("terminal-column-bonus"),
        t("terminal-column-round"),
        *[t("terminal-column-extra")] * handicapped,
        t("terminal-column-total"),
    ]
    columns = Columns(headings, _CELL_WIDTH, _FIGURES_ROOM)
    lines = [Content.assemble(" # ", heading, columns.headings).stylize(palette.ON_FELT_SOFT)]
    for name, (player, standing, seated) in zip(names, everyone, strict=True):
        cells: tuple[int | str, ...] = ("", "", "", t("terminal-seat-sat-out") if scores else "")
        if score := scores.get(player.team):
            cells = (score["founded"], score["left"], score["bonus"], f"{score['score']:+}")
        if handicapped:
            cells += (f"{score.get('allowance', 0):+}" if score else "",)
        status = seat_status(view, player.seat) if seated else t("terminal-seat-left")
        lines.append(
            Content.assemble(
                f"{standing['place']:>2} ",
                name,
                columns.row((*cells, standing["total"])),
                "  ",
                plain(status, palette.ON_FELT_SOFT),
            )
        )
    listed, seat_name = {one.player.seat for one in everyone if one.seated}, seat_names(view)
    others = [
        f"{seat_name[name]} ({seat_status(view, name) or t('terminal-seat-not-ready')})"
        for name, seat in players(view).items()
        if name not in listed and not seat["left"]
    ]
    return [*lines, plain(t("sheet-undealt", names=others))] if others else lines

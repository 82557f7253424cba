"""What the table says in words: its title line, and the one sentence on the felt."""

from typing import NamedTuple

from demon_client.mirror import Event
from demon_client.terminal.picking import Picking
from demon_client.terminal.words import (
    clock,
    counted,
    dollars,
    may_sit,
    own_seat,
    seat_names,
    seconds_until,
    team_name,
)
from demon_protocol.cards import FOUNDATION, card_name
from demon_protocol.notices import Said
from demon_protocol.views import View


class Sentence(NamedTuple):
    text: str
    #: It asks the player to act, or to wait.
    loud: bool = False


def title_parts(view: View, elapsed_ms: int) -> list[str]:
    table = view["table"]
    parts = [table["title"]]
    if solo := view.get("solo"):
        parts += [clock(elapsed_ms), counted(solo["moves"], "move")]
        if not solo["counts"]:
            parts.append("does not count")
        if table["rules"]["passes"] != "unlimited":
            parts.append(f"pass {solo['stock_pass']} of {table['rules']['passes']}")
        if "winnings" in solo:
            parts.append(dollars(solo["winnings"]))
        if winnable := solo.get("winnable"):
            parts.append("winnable" if winnable == "any" else f"winnable, {winnable}")
        if "deal" in solo:
            parts.append(f"daily {solo['daily']}" if "daily" in solo else f"deal {solo['deal']}")
        if table["house_rules"]:
            parts.append(counted(len(table["house_rules"]), "house rule"))
        return parts
    parts.append(f"table {table['code']}")
    if "round" in view and table["phase"] != "lobby":
        parts.append(f"round {view['round']['number']}")
    seat = own_seat(view)
    parts.append(counted(seat["total"], "point") if seat else "watching")
    if "hand" in view and table["phase"] == "playing":
        parts.append(f"{view['layouts'][view['hand']['team']]['founded']} played")
    return parts


def forfeit_warning(view: View, now_ms: int) -> Sentence | None:
    """The player's own countdown in a rated match, or else that of the rival nearest to its end."""
    if (own := own_seat(view)) and "forfeits_at" in own:
        remedy = "Get ready" if view["table"]["phase"] == "scored" else "Play or turn a card"
        left = seconds_until(own["forfeits_at"], now_ms)
        return Sentence(f"Still there? {remedy} within {left}, or you may forfeit.", loud=True)
    seats = view["seats"]
    due = [(seat["forfeits_at"], name) for name, seat in seats.items() if "forfeits_at" in seat]
    if not due:
        return None
    at_ms, name = min(due)
    state, left = "away" if seats[name]["away"] else "idle", seconds_until(at_ms, now_ms)
    return Sentence(f"{seat_names(view)[name]} is {state}, and forfeits in {left}.")


def urgent(view: View, picking: Picking, now_ms: int) -> Sentence | None:
    """What comes before any passing remark."""
    phase = view["table"]["phase"]
    if (warning := forfeit_warning(view, now_ms)) and warning.loud:
        return warning
    if view["table"].get("halted") and "you" not in view:
        return Sentence("The game stands still until one of its people is back.", loud=True)
    if phase == "countdown":
        seconds = max(1, -(-(view["round"]["starts_at"] - now_ms) // 1000))
        return Sentence(f"Get ready: {seconds}", loud=True)
    if phase == "finished":
        if "solo" in view and not view["solo"]["counts"]:
            return Sentence("Played out. It does not count. Press n for a new deal.", loud=True)
        helped = " It counts as helped." if "solo" in view and view["solo"]["assisted"] else ""
        return Sentence(f"You won!{helped} Press n for a new deal.", loud=True)
    if "out" in view["round"]:
        return Sentence(f"{team_name(view, view['round']['out'])} is out!", loud=True)
    if picking.armed:
        return Sentence("Pick up which pile?", loud=True)
    if card := picking.lifted(view):
        founds = any(move.target == FOUNDATION for move in picking.choices(view))
        ways = "a column's key" + ", enter for a foundation" * founds
        name = card_name(card, view["round"]["pack"])
        return Sentence(f"Where does the {name} go? Press {ways}, or esc.", loud=True)
    return None


def standing(view: View, now_ms: int) -> Sentence | None:
    """What stays true until the position changes."""
    if solo := view.get("solo"):
        if solo["can_finish"]:
            return Sentence("This game is won. Press e to play it out.", loud=True)
        if solo["stuck"]:
            return Sentence("No useful move is left. Press z to undo, or n for a new deal.", True)
        return None
    if "hand" in view and view["hand"]["can_call"]:
        return Sentence("Your reserve is empty. Press c to call!", loud=True)
    return _motion(view) or forfeit_warning(view, now_ms) or _without_cards(view)


def _motion(view: View) -> Sentence | None:
    voters = view["round"].get("voters", []) if "hand" in view else []
    votes = [name for name in voters if "vote" in view["seats"][name]]
    if not votes:
        return None
    wish = "shift the stocks" if view["seats"][votes[0]]["vote"] == "shift" else "end the round"
    count = f"{len(votes)} of {len(voters)}"
    return Sentence(f"{seat_names(view)[votes[0]]} votes to {wish} ({count}). Press v to vote.")


def _without_cards(view: View) -> Sentence | None:
    if "hand" in view:
        return None
    if "you" in view:
        return Sentence("You sit this round out, lose no points, and are in from the next.")
    if view["table"].get("full"):
        return Sentence("The table is full, so you are watching.")
    return Sentence("A seat is free. Press esc, then j, to take it.") if may_sit(view) else None


def spoken(said: Said) -> str:
    return f"{said['name']}: {said['text']}"


def remark(view: View, event: Event) -> str | None:
    """What is worth a few seconds on the felt."""
    if event["type"] == "said" or event["type"] == "reacted":
        return spoken(event)
    own = view["you"]["seat"] if "you" in view else None
    for happening in event.get("happened", []) if event["type"] == "update" else []:
        if happening["kind"] == "shifted":
            return "Nobody was getting anywhere, so the stocks have shifted."
        if happening["kind"] == "beaten" and happening["seat"] == own:
            card = card_name(happening["card"], view["round"]["pack"])
            rival = view["seats"].get(happening["by"])
            name = rival["name"] if rival else "A rival"
            return f"{name} beat your {card} by {happening['margin_ms']} ms."
    return None

"""What the table says in words: its title line, and the one sentence on the felt."""

from typing import NamedTuple

from demon_client.mirror import Event
from demon_client.terminal.picking import Picking
from demon_client.terminal.words import clock, counted, dollars, own_seat, team_name
from demon_protocol.cards import FOUNDATION, card_name
from demon_protocol.notices import Said
from demon_protocol.views import View


class Sentence(NamedTuple):
    text: str
    #: It asks the player to act, or to wait.
    loud: bool = False


def title_parts(view: View, now_ms: int) -> list[str]:
    table = view["table"]
    parts = [table["title"]]
    if solo := view.get("solo"):
        elapsed_ms = solo["elapsed_ms"] + now_ms - solo.get("running_since", now_ms)
        parts += [clock(elapsed_ms), counted(solo["moves"], "move")]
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


def urgent(view: View, picking: Picking, now_ms: int) -> Sentence | None:
    """What comes before any passing remark."""
    phase = view["table"]["phase"]
    if phase == "countdown":
        seconds = max(1, -(-(view["round"]["starts_at"] - now_ms) // 1000))
        return Sentence(f"Get ready: {seconds}", loud=True)
    if phase == "finished":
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


def standing(view: View) -> Sentence | None:
    """What stays true until the position changes."""
    if solo := view.get("solo"):
        if solo["can_finish"]:
            return Sentence("This game is won. Press e to play it out.", loud=True)
        if solo["stuck"]:
            return Sentence("No useful move is left. Press z to undo, or n for a new deal.", True)
        return None
    if "hand" not in view:
        return Sentence("You will be dealt into the next round.") if "you" in view else None
    if view["hand"]["can_call"]:
        return Sentence("Your reserve is empty. Press c to call!", loud=True)
    for seat in view["seats"].values():
        if "vote" in seat:
            wish = "shift the stocks" if seat["vote"] == "shift" else "end the round"
            return Sentence(f"{seat['name']} votes to {wish}. Press v to vote.")
    return None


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

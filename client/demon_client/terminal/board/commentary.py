"""The one sentence that the board shows about the state of play."""

from typing import NamedTuple

from demon_client.state import Event
from demon_client.terminal.board.picking import Picking
from demon_client.terminal.players import may_sit, own_seat, seat_names, team_name
from demon_client.terminal.text import chat_line, seconds_until
from demon_protocol.cards import FOUNDATION, card_name
from demon_protocol.views import View


class Sentence(NamedTuple):
    text: str
    #: It asks the player to act, or to wait.
    loud: bool = False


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
    rival = seats[name]
    state = "away" if rival["away"] else "idle"
    outcome = "the match is called off" if "called_off_at" in rival else "forfeits"
    left = seconds_until(rival.get("called_off_at", at_ms), now_ms)
    return Sentence(f"{seat_names(view)[name]} is {state}, and {outcome} in {left}.")


def urgent(view: View, picking: Picking, now_ms: int) -> Sentence | None:
    """The sentence that takes priority over any remark, if there is one."""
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


def steady(view: View, now_ms: int) -> Sentence | None:
    """The sentence that stays until the position changes, if there is one."""
    if solo := view.get("solo"):
        if solo["can_finish"]:
            return Sentence("This game is won. Press e to play it out.", loud=True)
        if solo["stuck"]:
            return Sentence("No useful move is left. Press z to undo, or n for a new deal.", True)
        return None
    if "hand" in view and view["hand"]["can_call"]:
        return Sentence("Your reserve is empty. Press c to call!", loud=True)
    return _open_vote(view) or forfeit_warning(view, now_ms) or _without_cards(view)


def _open_vote(view: View) -> Sentence | None:
    voters = view["round"].get("voters", []) if "hand" in view else []
    votes = [name for name in voters if "vote" in view["seats"][name]]
    if not votes:
        return None
    proposal = "shift the stocks" if view["seats"][votes[0]]["vote"] == "shift" else "end the round"
    count = f"{len(votes)} of {len(voters)}"
    return Sentence(f"{seat_names(view)[votes[0]]} votes to {proposal} ({count}). Press v to vote.")


def _without_cards(view: View) -> Sentence | None:
    if "hand" in view:
        return None
    if "you" in view:
        return Sentence("You sit this round out, lose no points, and are in from the next.")
    if view["table"].get("full"):
        return Sentence("The table is full, so you are watching.")
    return Sentence("A seat is free. Press esc, then j, to take it.") if may_sit(view) else None


def remark(view: View, event: Event) -> str | None:
    """What to show for a few seconds about an event, if anything."""
    if event["type"] == "said" or event["type"] == "reacted":
        return chat_line(event)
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

"""The one sentence that the board shows about the state of play."""

from typing import NamedTuple

from demon_client.state import Event
from demon_client.terminal.board.picking import Picking
from demon_client.terminal.players import may_sit, own_seat, seat_names, seats_of, team_name
from demon_client.terminal.text import chat_line, seconds_until
from demon_client.terminal.words import t
from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import FOUNDATION
from demon_protocol.views import View


class Sentence(NamedTuple):
    text: str
    #: It asks the player to act, or to wait.
    loud: bool = False


def forfeit_warning(view: View, now_ms: int) -> Sentence | None:
    """The player's own countdown in a rated match, or else that of the rival nearest to its end."""
    if (own := own_seat(view)) and "forfeits_at" in own:
        between = view["table"]["phase"] == "scored"
        left = seconds_until(own["forfeits_at"], now_ms)
        return Sentence(t("terminal-still-there", betweenRounds=between, seconds=left), loud=True)
    seats = view["seats"]
    due = [(seat["forfeits_at"], name) for name, seat in seats.items() if "forfeits_at" in seat]
    if not due:
        return None
    at_ms, name = min(due)
    rival, name = seats[name], seat_names(view)[name]
    left = seconds_until(rival.get("called_off_at", at_ms), now_ms)
    if "called_off_at" in rival:
        return Sentence(t("terminal-rival-calls-off", name=name, away=rival["away"], seconds=left))
    return Sentence(t("terminal-rival-forfeits", name=name, away=rival["away"], seconds=left))


def urgent(view: View, picking: Picking, now_ms: int) -> Sentence | None:
    """The sentence that takes priority over any remark, if there is one."""
    phase = view["table"]["phase"]
    if (warning := forfeit_warning(view, now_ms)) and warning.loud:
        return warning
    if view["table"].get("halted") and "you" not in view:
        return Sentence(t("race-halted"), loud=True)
    if phase == "countdown":
        seconds = max(1, -(-(view["round"]["starts_at"] - now_ms) // 1000))
        return Sentence(t("terminal-countdown", seconds=seconds), loud=True)
    if phase == "finished":
        if "solo" in view and not view["solo"]["counts"]:
            return Sentence(t("terminal-played-out"), loud=True)
        assisted = "solo" in view and view["solo"]["assisted"]
        return Sentence(t("terminal-you-won", assisted=assisted), loud=True)
    if out := view["round"].get("out"):
        count = max(1, len(seats_of(view, out)))
        return Sentence(t("terminal-out", team=team_name(view, out), count=count), loud=True)
    if picking.armed:
        return Sentence(t("terminal-which-pile"), loud=True)
    if card := picking.lifted(view):
        founds = any(move.target == FOUNDATION for move in picking.choices(view))
        name = card_phrase(card, view["round"]["pack"])
        return Sentence(t("terminal-where-to", card=name, founds=founds), loud=True)
    return None


def steady(view: View, now_ms: int) -> Sentence | None:
    """The sentence that stays until the position changes, if there is one."""
    if solo := view.get("solo"):
        if solo["can_finish"]:
            return Sentence(t("terminal-can-finish"), loud=True)
        if solo["stuck"]:
            return Sentence(t("terminal-stuck"), True)
        return None
    if "hand" in view and view["hand"]["can_call"]:
        return Sentence(t("terminal-can-call"), loud=True)
    return _open_vote(view) or forfeit_warning(view, now_ms) or _without_cards(view)


def _open_vote(view: View) -> Sentence | None:
    voters = view["round"].get("voters", []) if "hand" in view else []
    votes = [name for name in voters if "vote" in view["seats"][name]]
    if not votes:
        return None
    name, choice = seat_names(view)[votes[0]], view["seats"][votes[0]]["vote"]
    return Sentence(
        t("terminal-open-vote", name=name, choice=choice, votes=len(votes), voters=len(voters))
    )


def _without_cards(view: View) -> Sentence | None:
    if "hand" in view:
        return None
    if "you" in view:
        return Sentence(t("terminal-sitting-out"))
    if view["table"].get("full"):
        return Sentence(t("terminal-table-full"))
    return Sentence(t("terminal-seat-free")) if may_sit(view) else None


def remark(view: View, event: Event) -> str | None:
    """What to show for a few seconds about an event, if anything."""
    if event["type"] == "said" or event["type"] == "reacted":
        return chat_line(event)
    own = view["you"]["seat"] if "you" in view else None
    for happening in event.get("happened", []) if event["type"] == "update" else []:
        if happening["kind"] == "shifted":
            return t("terminal-shifted")
        if happening["kind"] == "beaten" and happening["seat"] == own:
            card = card_phrase(happening["card"], view["round"]["pack"])
            margin = happening["margin_ms"]
            if rival := view["seats"].get(happening["by"]):
                return t("terminal-beaten", name=rival["name"], card=card, margin=margin)
            return t("terminal-beaten-by-rival", card=card, margin=margin)
    return None

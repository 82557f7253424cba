"""The players at a table: their seats, names and teams."""

import unicodedata
from collections import Counter
from collections.abc import Mapping

from demon_client.terminal.words import t
from demon_protocol.views import SeatView, View


def folded(name: str) -> str:
    """The form in which two names count as the same."""
    return unicodedata.normalize("NFKC", name).lower()


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by seat. Players of one name also get their seats' numbers."""
    counts = Counter(map(folded, names.values()))
    return {
        seat: name if counts[folded(name)] == 1 else t("race-name-with-seat", name=name, seat=seat)
        for seat, name in names.items()
    }


def seat_names(view: View) -> dict[str, str]:
    return told_apart({name: seat["name"] for name, seat in view["seats"].items()})


def missing(view: View) -> list[str]:
    """The names of those who are away, and have no bot to stand in."""
    names = seat_names(view)
    seats = view["seats"].items()
    return [names[n] for n, seat in seats if seat["away"] and not (seat["left"] or "bot" in seat)]


def players(view: View) -> dict[str, SeatView]:
    """The seats, less those of removed bots, which stay only on the score sheet."""
    return {n: seat for n, seat in view["seats"].items() if seat["person"] or not seat["left"]}


def may_sit(view: View) -> bool:
    """Whether a spectator may ask for a seat. A table with no host takes nobody new."""
    table = view["table"]
    deserted = all(seat["left"] for seat in view["seats"].values() if seat["person"])
    takes_newcomers = "host" in table or "owner" in table or deserted
    return takes_newcomers and not ("you" in view or table.get("full") or table.get("rated"))


def seats_of(view: View, team: str) -> list[SeatView]:
    return [seat for seat in view["seats"].values() if seat["team"] == team]


def team_name(view: View, team: str) -> str:
    names = " & ".join(seat["name"] for seat in seats_of(view, team))
    return names or t("terminal-team-number", team=team)


def is_host(view: View) -> bool:
    return "you" in view and view["you"]["seat"] == view["table"].get("host")


def own_seat(view: View) -> SeatView | None:
    return view["seats"].get(view["you"]["seat"]) if "you" in view else None


def may_pause(view: View) -> bool:
    table = view["table"]
    # A table may be made public while it is paused, and must still be able to play on.
    allowed = not table["public"] or table["phase"] == "paused"
    return table.get("attempt") == "practice" or (is_host(view) and allowed)

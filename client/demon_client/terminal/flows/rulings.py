"""Flows for the host of a match under way: voiding a round, adjourning the match or ending it."""

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_protocol.requests import Adjourn, EndMatch, Ruling, Void
from demon_protocol.views import View


def ruling_entries(view: View) -> list[Entry[Flow]]:
    """Each request names the round that its question was about."""
    table, sheet = view["table"], view["sheet"]
    if table["phase"] in ("lobby", "finished"):
        return []
    round_id, under_way = view["round"]["id"], table["phase"] != "scored"
    lost = ["The round under way is voided."] * under_way
    entries = [
        _asking(
            "v",
            f"Void round {view['round']['number']}",
            Void(round=round_id if under_way else sheet[-1]["round"]),
            "Its points will not count for anyone. This cannot be undone.",
        )
    ]
    if sheet and not table.get("adjourned"):
        note = "Everyone keeps their seat and points. It goes on with whoever comes back."
        entries.append(_asking("a", "Adjourn the match", Adjourn(round=round_id), note, *lost))
    if sheet:
        note = f"Whoever leads after round {len(sheet)} wins. This cannot be undone."
        entries.append(_asking("e", "End the match", EndMatch(round=round_id), note, *lost))
    return entries


def _asking(key: str, label: str, request: Ruling, *notes: str) -> Entry[Flow]:
    async def ask(context: AppContext) -> None:
        if await context.confirm(f"{label}?", *notes):
            await context.client.request(request)

    return Entry(key, label, ask)

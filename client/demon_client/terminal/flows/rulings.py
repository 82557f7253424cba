"""Flows for the host of a match under way: voiding a round, adjourning the match or ending it."""

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.words import t
from demon_protocol.requests import Adjourn, EndMatch, Ruling, Void
from demon_protocol.views import View


def ruling_entries(view: View) -> list[Entry[Flow]]:
    """Each request names the round that its question was about."""
    table, sheet = view["table"], view["sheet"]
    if table["phase"] in ("lobby", "finished"):
        return []
    round_id, under_way = view["round"]["id"], table["phase"] != "scored"
    number = view["round"]["number"]
    lost = [t("sheet-round-lost")] * under_way
    entries = [
        _asking(
            "v",
            t("sheet-void", round=number),
            t("sheet-void-question", round=number),
            Void(round=round_id if under_way else sheet[-1]["round"]),
            t("sheet-void-text"),
        )
    ]
    if sheet and not table.get("adjourned"):
        label, question = t("sheet-adjourn"), t("sheet-adjourn-question")
        note = t("sheet-adjourn-text")
        entries.append(_asking("a", label, question, Adjourn(round=round_id), note, *lost))
    if sheet:
        label, question = t("sheet-end"), t("sheet-end-question")
        note = t("sheet-end-text", round=len(sheet))
        entries.append(_asking("e", label, question, EndMatch(round=round_id), note, *lost))
    return entries


def _asking(key: str, label: str, question: str, request: Ruling, *notes: str) -> Entry[Flow]:
    async def ask(context: AppContext) -> None:
        if await context.confirm(question, *notes):
            await context.client.request(request)

    return Entry(key, label, ask)

"""Menu entries that turn the board's aids on and off."""

from demon_client.terminal.board.aids import Aids
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import on_or_off
from demon_client.terminal.words import t


def aid_entries(context: AppContext) -> list[Entry[Flow]]:
    marking, grouping = context.aids
    forbidden = marking and context.client.view["table"].get("no_marking")
    return [
        Entry(
            "k",
            t("settings-mark-playable"),
            _choosing(Aids(not marking, grouping)),
            t("terminal-on-but-forbidden") if forbidden else on_or_off(marking),
        ),
        Entry(
            "u",
            t("settings-group-suits"),
            _choosing(Aids(marking, not grouping)),
            on_or_off(grouping),
        ),
    ]


def _choosing(aids: Aids) -> Flow:
    async def choose(context: AppContext) -> None:
        context.aids = aids
        context.remember()

    return choose

"""Menu entries that turn the board's aids on and off."""

from demon_client.terminal.board.aids import Aids
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry


def aid_entries(context: AppContext) -> list[Entry[Flow]]:
    marking, grouping = context.aids
    forbidden = ", but not allowed here" * context.client.view["table"].get("no_marking", False)
    return [
        Entry(
            "k",
            "Mark cards that can go up",
            _choosing(Aids(not marking, grouping)),
            f"on{forbidden}" if marking else "off",
        ),
        Entry(
            "u",
            "Group foundations by suit",
            _choosing(Aids(marking, not grouping)),
            "on" if grouping else "off",
        ),
    ]


def _choosing(aids: Aids) -> Flow:
    async def choose(context: AppContext) -> None:
        context.aids = aids
        context.remember()

    return choose

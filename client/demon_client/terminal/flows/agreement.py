"""Questions about a solo game, which another device may change while they are open."""

from collections.abc import Callable

from demon_client.terminal.context import AppContext
from demon_client.terminal.words import t
from demon_protocol.requests import Ping
from demon_protocol.views import View


async def agreed(context: AppContext, question: Callable[[View], list[str]]) -> bool:
    """Asks until the player has agreed about the game as it now stands, or has declined.

    `question` gives a heading and its notes, or no lines if there is nothing to ask.
    """
    client = context.client

    def terms() -> tuple[int, int, list[str]]:
        return client.round, client.view["solo"]["moves"], question(client.view)

    preface: list[str] = []
    while True:
        *_, lines = asked = terms()
        if lines and not await context.confirm(lines[0], *preface, *lines[1:]):
            return False
        # After an answer from the server, the view has all that happened during a lost connection.
        await client.request(Ping())
        if terms() == asked:
            return True
        preface = [t("terminal-game-changed")]

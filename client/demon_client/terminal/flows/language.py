"""The menu of languages."""

from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.words import t
from demon_protocol.languages.catalogue import catalogue


async def choose_language(context: AppContext) -> None:
    names = {"": t("settings-as-device"), **catalogue().names}
    entries = [Entry("", name, code) for code, name in names.items()]
    at = next((at for at, code in enumerate(names) if code == context.chosen_language), 0)
    chosen = await context.choose(t("settings-language"), entries, at=at)
    if chosen is not None:
        await context.change_language(chosen)

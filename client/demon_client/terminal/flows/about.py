"""The flow that shows who runs the server, its notice, and what it stores."""

from demon_client.terminal.context import AppContext
from demon_client.terminal.flows.help import section_lines
from demon_client.terminal.words import t
from demon_protocol.results import Section


async def show_about(context: AppContext) -> None:
    page = await context.client.about()
    facts = {
        t("terminal-notice"): context.client.announcement,
        t("about-page-contact"): page.get("contact"),
    }
    first = [Section(heading=name, sentences=[text]) for name, text in facts.items() if text]
    await context.read(page["name"], section_lines([*first, *page["sections"]])[1:])

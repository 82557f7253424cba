"""Flows that export a solo game's record to a file, and import one."""

import os
from pathlib import Path
from typing import Final

from demon_client.terminal.context import AppContext
from demon_client.terminal.flows.agreement import agreed
from demon_client.terminal.words import t
from demon_protocol.limits import MAX_MESSAGE_BYTES
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.views import View

#: Leaves room in a message for the fields around the record.
_MAX_RECORD_BYTES: Final = MAX_MESSAGE_BYTES - 1024


def _exporting(view: View) -> list[str]:
    if view["table"]["phase"] == "finished" or view["solo"]["assisted"]:
        return []
    warning = t("terminal-export-warning")
    return [t("solo-export-question"), warning]


async def export_record(context: AppContext) -> None:
    if not await agreed(context, _exporting):
        return
    view, agreed_round = context.client.view, context.client.round
    default = Path(f"{view['table']['game']}-{view['solo'].get('deal', 'game')}.json").name
    path = await _ask_path(context, t("terminal-export-to"), default)
    if not path or (
        path.exists() and not await context.confirm(t("terminal-replace-file"), str(path))
    ):
        return
    # Another device may have dealt anew while the player named the file.
    if context.client.round == agreed_round or await agreed(context, _exporting):
        path.write_text(f"{await context.client.export()}\n", encoding="utf-8")
        context.toast(t("terminal-exported", path=str(path)))


async def choose_record(context: AppContext) -> str | None:
    path = await _ask_path(context, t("terminal-import-from"))
    if path is None:
        return None
    if not path.is_file():
        raise Refusal("bad_record", Phrase("terminal-no-file", path=str(path)))
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        record = file.read(MAX_MESSAGE_BYTES)
    # Bytes that are not UTF-8 grow as they are read, so the size that counts is the text's.
    if len(record.encode()) > _MAX_RECORD_BYTES:
        raise Refusal("too_large", Phrase("solo-file-too-large", file=path.name))
    return record


async def _ask_path(context: AppContext, question: str, default: str = "") -> Path | None:
    typed = await context.ask(
        question, t("terminal-which-path", folder=str(Path.cwd())), default=default
    )
    return _path(typed) if typed else None


def _path(typed: str) -> Path:
    """The path, less the quotes in which a file that is dropped on a terminal arrives."""
    return Path(os.path.expanduser(typed.strip("'\""))).absolute()

"""Errands that carry a solo game's record to a file, and from one."""

import os
from pathlib import Path
from typing import Final

from demon_client.terminal.desk import Desk
from demon_protocol.limits import MAX_MESSAGE_BYTES
from demon_protocol.refusal import Refusal

#: Leaves room in a message for the fields around the record.
_MAX_RECORD_BYTES: Final = MAX_MESSAGE_BYTES - 1024


async def export_record(desk: Desk) -> None:
    view = desk.client.view
    unhelped = view["table"]["phase"] != "finished" and not view["solo"]["assisted"]
    warning = "A record shows the face-down cards, so a win will count as helped."
    if unhelped and not await desk.confirm("Export before the game is over?", warning):
        return
    usual = Path(f"{view['table']['game']}-{view['solo'].get('deal', 'game')}.json").name
    path = await _ask_path(desk, "Export to which file?", usual)
    if path and (not path.exists() or await desk.confirm("Replace that file?", str(path))):
        path.write_text(f"{await desk.client.export()}\n", encoding="utf-8")
        desk.tell(f"The record is in {path}")


async def choose_record(desk: Desk) -> str | None:
    path = await _ask_path(desk, "Import which file?")
    if path is None:
        return None
    if not path.is_file():
        raise Refusal("bad_record", f"There is no file at {path}")
    if path.stat().st_size > _MAX_RECORD_BYTES:
        raise Refusal("too_large", f"{path.name} is too large to be one game's record.")
    return path.read_text(encoding="utf-8-sig", errors="replace")


async def _ask_path(desk: Desk, question: str, usual: str = "") -> Path | None:
    typed = await desk.ask(question, f"A name in {Path.cwd()}, or a whole path.", usual=usual)
    return _path(typed) if typed else None


def _path(typed: str) -> Path:
    """A file that is dropped on a terminal arrives in quotes."""
    return Path(os.path.expanduser(typed.strip("'\""))).absolute()

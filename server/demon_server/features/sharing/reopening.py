"""A file in the data folder that says where a game is open, so that a restart can reopen it."""

import asyncio
import logging
import time
from pathlib import Path
from typing import Final

from pydantic import BaseModel, ValidationError

log = logging.getLogger(__name__)

#: Time for a restart or a reboot, and too little to carry the machine to a stranger's network
#: that happens to give it the same address.
REOPEN_WITHIN_S: Final = 10 * 60
#: A crash writes nothing, so the file's date is renewed this often.
_RENEW_S: Final = 30


class Opening(BaseModel):
    ip: str
    port: int
    #: The name of the party, if one is held.
    party: str | None


class ReopeningFile:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "shared"

    def take(self) -> Opening | None:
        """Where the game was open a moment ago, if anywhere. The file is removed."""
        try:
            age_s = time.time() - self._file.stat().st_mtime
            opening = Opening.model_validate_json(self._file.read_bytes())
        except (FileNotFoundError, ValidationError):
            return None
        self.remove()
        return opening if abs(age_s) < REOPEN_WITHIN_S else None

    def write(self, opening: Opening) -> None:
        try:
            self._file.write_text(opening.model_dump_json(), "utf-8")
        except OSError as error:
            log.warning("A restart will not reopen the game to the network: %s", error)

    def remove(self) -> None:
        self._file.unlink(missing_ok=True)

    async def keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(_RENEW_S)
            if self._file.exists():
                self._file.touch()

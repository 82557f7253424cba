"""What the player keeps for each server: the token that owns their seats, and their choices."""

import hashlib
import os
import tempfile
from pathlib import Path

from platformdirs import user_state_path
from pydantic import BaseModel, ValidationError

from demon_client.terminal.board.aids import Aids
from demon_protocol.requests import Secret
from demon_protocol.views import Winnable


class SavedPlayer(BaseModel):
    token: Secret | None = None
    winnable: Winnable | None = None
    aids: Aids = Aids()
    #: A language's code, or `""` for the device's. It is kept once, for all servers.
    language: str = ""


class Keyring:
    """Saves a file for each server, so that two terminals keep each other's tokens."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or user_state_path("racing-demon", appauthor=False)) / "terminal"

    def read(self, server: str) -> SavedPlayer:
        try:
            return SavedPlayer.model_validate_json(self._path(server).read_bytes())
        except (OSError, ValidationError):
            return SavedPlayer()

    def write(self, server: str, saved: SavedPlayer) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Only its owner can read a temporary file, and the rename leaves no half-written one.
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            file.write(saved.model_dump_json().encode())
        os.replace(file.name, self._path(server))

    def _path(self, server: str) -> Path:
        return self._folder / f"{hashlib.sha256(server.encode()).hexdigest()[:32]}.json"

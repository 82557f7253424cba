"""The Lua scripts in `lua/`. Redis has no `require`, so a line `--include a b` stands for one."""

import re
from hashlib import sha1
from importlib.resources import files
from typing import Final

from demon_server.store.interface import PAGE

#: Every script's source, by the digest that `EVALSHA` calls it by.
SOURCES: Final[dict[bytes, bytes]] = {}


def _read(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text(encoding="utf-8")


def _script(name: str) -> bytes:
    text = re.sub(
        r"(?m)^--include (.+)$", lambda line: "".join(map(_read, line[1].split())), _read(name)
    )
    source = re.sub(r"\bPAGE\b", str(PAGE), text).encode()
    digest = sha1(source, usedforsecurity=False).hexdigest().encode()
    SOURCES[digest] = source
    return digest


APPEND: Final = _script("append")
READ: Final = _script("read")
READ_REPLICATED: Final = _script("read_replicated")
RELAY: Final = _script("relay")
SAVE_SNAPSHOT: Final = _script("save_snapshot")
EXPIRE: Final = _script("expire")
REPLACE: Final = _script("replace")
DROP: Final = _script("drop")
SIZED_SCORE: Final = _script("sized_score")
PUT: Final = _script("put")
PUT_WHEN_FULL: Final = _script("put_when_full")
ADD_WHEN_FULL: Final = _script("add_when_full")
BEAT: Final = _script("beat")
MARK: Final = _script("mark")
SET_FORMAT: Final = _script("set_format")

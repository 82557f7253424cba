"""From a Python file to the bot in it."""

import inspect
import sys
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Final

from demon_server.arena.entrants import BotFile
from demon_server.arena.watchdog import BotFault
from demon_server.bots.view import Bot

#: The modules that bots have imported from their own folders, with that folder.
_NEIGHBOURS: Final[dict[str, Path]] = {}


def new_bot(file: BotFile, name: str) -> Bot:
    """A class gets a new instance each time, but the file is run only once."""
    defined = vars(_run(file.path))
    wanted = file.attribute or ("Bot" if inspect.isclass(defined.get("Bot")) else "choose")
    if wanted not in defined:
        raise BotFault(
            f"{file.path.name} has nothing called `{wanted}`."
            if file.attribute
            else f"{name} has no function `choose(sight)`, and no class `Bot`. "
            f"To use another name, write {name}:NAME."
        )
    made = defined[wanted]() if inspect.isclass(defined[wanted]) else defined[wanted]
    bot: Bot = getattr(made, "choose", made)
    if not callable(bot):
        raise BotFault(f"{name} is no bot. It needs a function or a method `choose(sight)`.")
    return bot


@cache
def _run(path: Path) -> ModuleType:
    """As `python FILE` would, but under another name than `__main__`."""
    folder, module = path.parent, module_from_spec(ModuleSpec(f"bot_{id(path)}", None))
    module.__file__ = str(path)
    # Two versions of a bot, in two folders, must not share modules that have the same name.
    for name in [name for name, home in _NEIGHBOURS.items() if home != folder]:
        del _NEIGHBOURS[name]
        sys.modules.pop(name, None)
    sys.path.insert(0, str(folder))
    sys.modules[module.__name__] = module
    before = set(sys.modules)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    for name in sys.modules.keys() - before:
        home = folder / name.partition(".")[0]
        if home.is_dir() or home.with_suffix(".py").is_file():
            _NEIGHBOURS[name] = folder
    return module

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
from demon_server.bots.view import Bot, Choice, Sight


class _Neighbours:
    """The modules that bots import from their own folders, whether on loading or later.

    Two versions of a bot, in two folders, must not share modules that have the same name. So only
    one folder's modules can be imported at a time, and the others are set aside.
    """

    def __init__(self) -> None:
        self._modules: dict[Path, dict[str, ModuleType]] = {}
        self._folder: Path | None = None
        self._count = 0

    def use(self, folder: Path) -> None:
        if folder == self._folder:
            return
        if last := self._folder:
            new = [name for name in [*sys.modules][self._count :] if _is_from(last, name)]
            names = [name for name in {*self._modules[last], *new} if name in sys.modules]
            self._modules[last] = {name: sys.modules.pop(name) for name in names}
        sys.path[:] = [str(folder), *(each for each in sys.path if each != str(last))]
        sys.modules.update(self._modules.setdefault(folder, {}))
        self._folder, self._count = folder, len(sys.modules)


_NEIGHBOURS: Final = _Neighbours()


def new_bot(file: BotFile, name: str) -> Bot:
    """A class gets a new instance each time, but the file is run only once."""
    folder = file.path.parent
    _NEIGHBOURS.use(folder)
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

    def choose(sight: Sight) -> Choice:
        _NEIGHBOURS.use(folder)
        return bot(sight)

    return choose


@cache
def _run(path: Path) -> ModuleType:
    """As `python FILE` would, but under another name than `__main__`."""
    module = module_from_spec(ModuleSpec(f"bot_{id(path)}", None))
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _is_from(folder: Path, name: str) -> bool:
    spec = getattr(sys.modules.get(name.partition(".")[0]), "__spec__", None)
    places = spec.submodule_search_locations or [spec.origin] if spec else []
    return any(place and Path(place).parent == folder for place in places)

"""Keeps `.venv` in step with `pyproject.toml`. It runs before anything is installed.

It writes to standard error only, since the command that follows may be printing JSON.
"""

import contextlib
import hashlib
import importlib.util
import os
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

ROOT: Final = Path(__file__).resolve().parent.parent
VENV: Final = ROOT / ".venv"
PYTHON: Final = VENV / "Scripts/python.exe" if os.name == "nt" else VENV / "bin/python"

_PROJECT: Final = ROOT / "pyproject.toml"
#: Exists while an install runs, so one that finds it knows that the last was cut short.
_UNFINISHED: Final = VENV / "install.unfinished"
_LOCK: Final = VENV / "install.lock"
_LOCK_TIMEOUT_S: Final = 3600
#: It is large, and has no build for the newest Pythons. The game plays without it.
_OPTIONAL_EXTRA: Final = "solver"


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def prepare(*, for_tests: bool) -> None:
    """Returns at once, and without the network, if there is nothing to install."""
    stamp = VENV / ("installed.test" if for_tests else "installed.play")
    # A virtual environment holds its own path, so a folder that has moved needs a new one.
    wanted = f"{VENV}\n{hashlib.sha256(_PROJECT.read_bytes()).hexdigest()}"
    if _is_ready(stamp, wanted):
        return
    with _sole_installer():
        if _is_ready(stamp, wanted):
            return
        say("Installing Racing Demon into .venv. This takes a minute or two, once.")
        moved = any(_read(old).split("\n")[0] != str(VENV) for old in VENV.glob("installed.*"))
        if _UNFINISHED.exists() or moved or not _can_import("pip"):
            _start_afresh()
        _UNFINISHED.touch()
        installed = _install_for_tests() if for_tests else _install_for_play()
        _UNFINISHED.unlink()
        if not installed:
            sys.exit("The install failed; pip gives the cause above. It needs the internet, once.")
        for done in (stamp, VENV / "installed.play"):
            done.write_text(wanted, encoding="utf-8")


def _is_ready(stamp: Path, wanted: str) -> bool:
    return _read(stamp) == wanted and not _UNFINISHED.exists() and _can_import("demon_server")


def _read(stamp: Path) -> str:
    return stamp.read_text(encoding="utf-8") if stamp.exists() else ""


def _can_import(module: str) -> bool:
    """Also false once the Python that made the environment has been upgraded or removed."""
    if Path(sys.prefix).resolve() == VENV:
        return importlib.util.find_spec(module) is not None
    command = [str(PYTHON), "-I", "-c", f"import {module}"]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


@contextlib.contextmanager
def _sole_installer() -> Iterator[None]:
    # SQLite has the standard library's only lock that works everywhere and ends with its process.
    VENV.mkdir(exist_ok=True)
    with contextlib.closing(sqlite3.connect(_LOCK, timeout=_LOCK_TIMEOUT_S)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _start_afresh() -> None:
    _UNFINISHED.touch()
    for entry in set(VENV.iterdir()) - {_LOCK, _UNFINISHED}:
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    # This script may itself have been started by the environment that was just emptied.
    base = getattr(sys, "_base_executable", sys.executable)
    if subprocess.run([base, "-m", "venv", VENV], stdout=sys.stderr).returncode != 0:
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")


def _install_for_play() -> bool:
    if not pip_install("--editable", "."):
        return False
    # Without a ready-made build, the solver's compiler would take many minutes to fail.
    if not pip_install("--only-binary", ":all:", "--editable", _project({_OPTIONAL_EXTRA})):
        say("The solver would not install here, so the game goes on without it.")
    return True


def _install_for_tests() -> bool:
    return pip_install("pip>=25.1") and pip_install(
        "--prefer-binary", "--editable", _project(_extras()), "--group", "test"
    )


def read_project() -> dict[str, Any]:
    return tomllib.loads(_PROJECT.read_text(encoding="utf-8"))


def _extras() -> set[str]:
    return set(read_project()["project"]["optional-dependencies"])


def _project(extras: set[str]) -> str:
    return f".[{','.join(sorted(extras))}]"


def pip_install(*arguments: str, python: Path = PYTHON) -> bool:
    command = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = subprocess.run([*command, *arguments], cwd=ROOT, stdout=sys.stderr).returncode
    if status < 0:
        raise KeyboardInterrupt
    return status == 0


if __name__ == "__main__":
    try:
        prepare(for_tests=False)
    except KeyboardInterrupt:
        sys.exit("The install was interrupted. Run this again to start it afresh.")

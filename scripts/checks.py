"""Installs what the tests need, then runs lint, types, the import rules and the tests."""

import argparse
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Final

from environment import PYTHON, ROOT, prepare, say
from lowest import prepare_lowest

#: Each program that the checks start, and the Debian package that has it.
PROGRAMS: Final = {
    "caddy": "caddy",
    "chromium": "chromium",
    "faketime": "faketime",
    "gcc": "gcc",
    "git": "git",
    "ip": "iproute2",
    "mosquitto": "mosquitto",
    "nginx": "nginx",
    "node": "nodejs",
    "npm": "npm",
    "openssl": "openssl",
    "redis-server": "redis-server",
    "sqlite3": "sqlite3",
    "systemd-analyze": "systemd",
}
#: The same for the other browsers, which only `long` tests start.
BROWSERS: Final = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xauth": "xauth",
    "xvfb-run": "xvfb",
}
EMOJI_FONT: Final = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
#: Tests of real servers spend most of their time waiting, so even two cores keep this many busy.
WORKERS: Final = 4
_TYPED_SCRIPTS: Final = ("checks", "compiling", "generate_protocol")
_COMPILED: Final = ("python", "scripts/compiling.py", "--quick")


def install_programs(programs: dict[str, str]) -> None:
    missing = [package for program, package in programs.items() if not shutil.which(program)]
    # Ubuntu has no `firefox-esr`, and any Firefox will do.
    if "firefox-esr" in missing and shutil.which("firefox"):
        missing.remove("firefox-esr")
    if sys.platform != "linux":
        say("The tests of servers, processes and networks are written for Linux, and may fail.")
    if not shutil.which("apt-get"):
        if missing:
            say(f"Install these, or the checks that need them will fail: {', '.join(missing)}.")
        return
    if not EMOJI_FONT.exists():
        missing.append("fonts-noto-color-emoji")
    if importlib.util.find_spec("ensurepip") is None:
        missing.append("python3-venv")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append("python3-dev")
    if not Path("/usr/include/stdlib.h").exists():
        missing.append("libc6-dev")
    if not missing:
        return
    say(f"Installing with apt, which may also start them as services: {', '.join(missing)}.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    # One stale source fails the update, and need not stop the install.
    passes(*apt, "update")
    if not passes(*apt, "install", "--no-install-recommends", *missing):
        sys.exit(f"apt could not install these, so install them yourself: {', '.join(missing)}.")


def install_node_modules() -> None:
    stamp = ROOT / "node_modules/installed.test"
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).digest()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not passes("npm", "ci", "--no-audit", "--no-fund"):
        sys.exit("`npm ci` failed. The checks of the browser client need it.")
    stamp.write_bytes(wanted)


def passes(program: str, *arguments: str) -> bool:
    say(f"\n$ {program} {' '.join(arguments)}")
    path = shutil.which(program)
    if path is None:
        say(f"{program} is not installed.")
        return False
    return subprocess.run([path, *arguments], cwd=ROOT).returncode == 0


def failures(*checks: list[str]) -> list[str]:
    return [" ".join(check[:4]) for check in checks if not passes(*check)]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        description=__doc__,
        epilog="Other arguments go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument("--all", action="store_true", help="run the `long` tests too")
    parser.add_argument(
        "--interpreted", action="store_true", help="compile nothing, and test the plain source"
    )
    parser.add_argument(
        "--lowest",
        action="store_true",
        help="run only the tests, on the lowest versions that pyproject.toml allows",
    )
    options, for_pytest = parser.parse_known_args()
    # Debian keeps mosquitto, nginx and ip where an ordinary user's PATH does not look.
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    install_programs(PROGRAMS | BROWSERS if options.all else PROGRAMS)
    if options.lowest:
        python = prepare_lowest()
    else:
        python = PYTHON
        prepare(for_tests=True)
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    install_node_modules()
    lints = [
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy"],
        ["mypy", "--platform=win32", "--no-warn-unreachable", "--cache-dir=.mypy_cache/win32"],
        ["mypy", *(f"scripts/{name}.py" for name in _TYPED_SCRIPTS), "deploy"],
        ["python", "scripts/generate_protocol.py", "--check"],
        ["npx", "--no", "tsc"],
        ["npx", "--no", "--", "biome", "ci", "--error-on-warnings"],
        ["lint-imports"],
    ]
    tests = ["pytest", f"--numprocesses={WORKERS}", "--dist=loadfile"]
    tests += ["-m", "long or not long"] * options.all + for_pytest
    if options.lowest:
        failed = failures(tests)
    elif options.interpreted or sys.platform == "win32":
        failed = failures(*lints, tests)
    else:
        # The compiled build checks each annotation as it runs, so it is the stricter of the two.
        # It gets the suite, and the source gets only the tests that need it.
        on_source = ["pytest", "-m", "interpreted" if options.all else "interpreted and not long"]
        with subprocess.Popen([python, *_COMPILED[1:]], cwd=ROOT):
            failed = failures(*lints, tests if for_pytest else on_source)
        failed += failures([*_COMPILED, *tests])
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()

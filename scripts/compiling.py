"""Compiles the modules that `pyproject.toml` lists to C extensions, with mypyc.

It works on a copy of the packages, so nothing compiled ever lies beside the source and hides an
edit. A wheel's build uses `CompilingHook`, and `scripts/compiled` uses `main`.
"""

import argparse
import contextlib
import hashlib
import os
import shutil
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from typing import Any, Final

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT: Final = Path(__file__).resolve().parent.parent
_PROJECT: Final = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
_WHEEL: Final = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
#: All the compiled code is in one library, since calls between libraries are slower.
#: `demon_server/process/build.py` looks for it by this name.
_LIBRARY: Final = "demon_server.compiled"
#: Strictness is for `scripts/test`. Here, a newer library's types must not stop an install.
_MYPY_OPTIONS: Final = ["--config-file=", "--follow-imports=silent"]
#: Calls within the library are direct, and those to Python skip a jump.
_QUICKER_CALLS: Final = ["-fvisibility=hidden", "-fno-plt"]


def compile_into(folder: Path, *, optimised: bool) -> Path:
    """Returns a folder of the packages, with their extensions. Unchanged C is not built again."""
    folder = folder.resolve()
    packages, extensions, stamp = folder / "packages", folder / "extensions", folder / "stamp"
    sources = [ROOT / name for name in _WHEEL["packages"]]
    # Any module's types and constants may be built into the ones that import it.
    inputs = [*_files(*sources), ROOT / "pyproject.toml", Path(__file__)]
    wanted = hashlib.sha256(b"\0".join(bytes(path) + path.read_bytes() for path in inputs)).digest()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return packages
    stamp.unlink(missing_ok=True)
    for old in _files(packages):
        old.unlink()
    for source in sources:
        shutil.copytree(source, packages / source.name, dirs_exist_ok=True)
    with contextlib.chdir(packages), contextlib.redirect_stdout(sys.stderr):
        built = _build(_modules(packages), optimised=optimised)
    for library in built:
        shutil.copy(library, packages / library.relative_to(extensions))
    stamp.write_bytes(wanted)
    return packages


def _files(*folders: Path) -> list[Path]:
    """Leaves out the caches, where the solver keeps code that is slow to make again."""
    paths = sorted(path for folder in folders for path in folder.rglob("*"))
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def _modules(packages: Path) -> list[str]:
    found: set[Path] = set()
    for pattern in _WHEEL["hooks"]["custom"]["modules"]:
        if not (paths := {path for path in packages.glob(pattern) if path.name != "__init__.py"}):
            sys.exit(f"pyproject.toml lists {pattern} to be compiled, but no module matches it.")
        found |= paths
    return sorted(str(path.relative_to(packages)) for path in found)


def _build(modules: list[str], *, optimised: bool) -> set[Path]:
    """Returns the files that it made."""
    from mypyc.build import mypycify
    from setuptools import setup

    extensions: list[Any] = mypycify(
        [*_MYPY_OPTIONS, *modules],
        opt_level="3" if optimised else "0",
        debug_level="0",
        group_name=_LIBRARY,
        target_dir=str(Path("../c").resolve()),
    )
    for extension in extensions:  # A newer compiler's warnings must not stop an install.
        extension.extra_compile_args = [
            flag for flag in extension.extra_compile_args if flag != "-Werror"
        ]
        if optimised and sys.platform == "linux":
            extension.extra_compile_args += _QUICKER_CALLS
    command = ["--quiet", "build_ext", "--build-lib=../extensions", "--build-temp=../objects"]
    distribution = setup(
        name="racing-demon",
        packages=[],
        ext_modules=extensions,
        script_args=[*command, f"--parallel={os.cpu_count()}"],
    )
    outputs = distribution.get_command_obj("build_ext").get_outputs()
    return {Path(output).resolve() for output in outputs}


class CompilingHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory(prefix="racing-demon-")
        packages = compile_into(Path(self._scratch.name), optimised=True)
        for library in packages.rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
            build_data["force_include"][str(library)] = library.relative_to(packages).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/compiled",
        description="Compiles the working tree into build/, and runs a command on that build.",
    )
    parser.add_argument(
        "--quick", action="store_true", help="do not optimise: good for tests, not for benchmarks"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help="such as: pytest tests/table")
    options = parser.parse_args()
    kind = f"{sys.implementation.cache_tag}-{'quick' if options.quick else 'optimised'}"
    packages = compile_into(ROOT / "build" / kind, optimised=not options.quick)
    if options.command:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PYTHONPATH": str(packages), "PATH": path}
        os.execvpe(options.command[0], options.command, environment)


if __name__ == "__main__":
    main()

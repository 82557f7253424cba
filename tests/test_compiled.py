"""What the modules that mypyc compiles must keep to."""

import ast
import tomllib
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]


def test_no_exception_is_a_native_class():
    """One that is, and has an interpreted subclass, crashes the interpreter."""
    native = {}
    for path in BUILD["targets"]["wheel"]["hooks"]["custom"]["modules"]:
        module = import_module(path.removesuffix(".py").replace("/", "."))
        (source,) = [each for top in ("protocol", "server") for each in (ROOT / top).glob(path)]
        for node in ast.parse(source.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and issubclass(getattr(module, node.name), Exception):
                decorators = map(ast.unparse, node.decorator_list)
                native[node.name] = "mypyc_attr(native_class=False)" not in decorators
    assert native
    assert [name for name, is_native in native.items() if is_native] == []

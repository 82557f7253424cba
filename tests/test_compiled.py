"""What the modules that mypyc compiles must keep to."""

import ast
import tomllib
from importlib import import_module
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]


def compiled_nodes():
    patterns = BUILD["targets"]["wheel"]["hooks"]["custom"]["modules"]
    for top, pattern in product((ROOT / "protocol", ROOT / "server"), patterns):
        for source in top.glob(pattern):
            module = import_module(".".join(source.relative_to(top).with_suffix("").parts))
            for node in ast.walk(ast.parse(source.read_bytes())):
                yield module, node


def test_no_exception_is_a_native_class():
    """One that is, and has an interpreted subclass, crashes the interpreter."""
    native = {
        node.name: "mypyc_attr(native_class=False)" not in map(ast.unparse, node.decorator_list)
        for module, node in compiled_nodes()
        if isinstance(node, ast.ClassDef) and issubclass(getattr(module, node.name), Exception)
    }
    assert native
    assert [name for name, is_native in native.items() if is_native] == []


def test_nothing_is_awaited_while_an_exception_is_handled():
    """Other tasks would run as if inside the handler, and chain their exceptions to it."""
    handlers = [
        (module.__name__, statement)
        for module, node in compiled_nodes()
        if isinstance(node, ast.Try)
        for statement in (*node.handlers, *node.finalbody)
    ]
    assert handlers
    assert [
        (name, each.lineno)
        for name, statement in handlers
        for each in ast.walk(statement)
        if isinstance(each, ast.Await | ast.AsyncWith | ast.AsyncFor)
    ] == []

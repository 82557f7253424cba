"""Bases for the classes on a play's path that are stored, and must stay quick when compiled."""

import ast
from collections.abc import Iterator
from importlib.resources import files
from inspect import get_annotations
from typing import Any, get_type_hints

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Stored:
    """pydantic reads it from a list or a map of its fields, and makes it by calling the class.

    pydantic's own way, which fills in an empty instance, does not work on a compiled class.
    """

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
        from pydantic_core import core_schema as cs

        hints = get_type_hints(cls)
        names = [name for name in get_annotations(cls) if "ClassVar" not in str(hints[name])]
        schemas = {name: handler.generate_schema(hints[name]) for name in names}
        arguments = [
            cs.arguments_parameter(*each, mode="positional_only") for each in schemas.items()
        ]
        fields = {name: cs.typed_dict_field(schema) for name, schema in schemas.items()}
        named = cs.no_info_before_validator_function(
            lambda stored: (
                stored if type(stored) is dict else dict(zip(names, stored, strict=False))
            ),
            cs.typed_dict_schema(fields, total=False),
        )
        # A list of all the fields is twice as quick to read. Older data has fewer, or is a map.
        whole = cs.call_schema(cs.arguments_schema(arguments), cls)
        older = cs.no_info_after_validator_function(lambda values: cls(**values), named)
        return cs.union_schema([whole, older], mode="left_to_right")


@mypyc_attr(allow_interpreted_subclasses=True)
class Value(Stored):
    """It is compared, unpacked and stored as its fields in order, like a `NamedTuple`.

    Compiled code makes one many times faster, since a `NamedTuple` is always interpreted.
    """

    __slots__ = ()

    def fields(self) -> tuple[Any, ...]:
        """The arguments that would make it again."""
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        return iter(self.fields())

    def __eq__(self, other: object) -> bool:
        same_kind = type(other) is type(self)
        return same_kind and isinstance(other, Value) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.fields()}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.fields()


def restore_annotations(module: dict[str, Any]) -> None:
    """Annotates a module's classes from its source. Call it last, with the module's `globals()`.

    Compiling keeps only part of an annotation, such as `dict` for `dict[str, Seat]`, and pydantic
    needs it all. A class that has an `__init__` is annotated with that method's arguments.
    """
    package, _, name = module["__name__"].rpartition(".")
    for node in ast.parse(files(package).joinpath(f"{name}.py").read_bytes()).body:
        if isinstance(node, ast.ClassDef):
            module[node.name].__annotations__ = dict(_annotations(node))


def _annotations(node: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for each in node.body:
        if isinstance(each, ast.AnnAssign):
            yield ast.unparse(each.target), ast.unparse(each.annotation)
        elif isinstance(each, ast.FunctionDef) and each.name == "__init__":
            for argument in each.args.args:
                if argument.annotation:
                    yield argument.arg, ast.unparse(argument.annotation)

"""The difference between two views, in the form that an update carries."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from demon_protocol.notices import Patch

Tree = TypeVar("Tree", bound=Mapping[str, Any])


def difference(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    patch: Patch = {key: None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        if before is not value and before != value:
            both_maps = type(value) is dict and type(before) is dict
            patch[key] = difference(before, value) if both_maps else value  # type: ignore[arg-type]
    return patch


def patched(old: Tree, patch: Patch) -> Tree:
    """A new tree that shares with the old one whatever has not changed."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif type(value) is dict:
            new[key] = patched(new.get(key, {}), value)
        else:
            new[key] = value
    return cast(Tree, new)

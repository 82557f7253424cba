"""Documents of one kind in the store, which any number of nodes may change at once."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from demon_server.format import pack, unpack
from demon_server.store.interface import Document, Store

Kept = TypeVar("Kept")


class Documents(Generic[Kept]):
    """A document that was never written reads as `kind()`."""

    def __init__(self, name: str, kind: type[Kept]) -> None:
        self._name = name
        self._kind = kind

    async def read(self, store: Store, key: str) -> Kept:
        return (await self.read_each(store, [key]))[key]

    async def read_each(self, store: Store, keys: Sequence[str]) -> dict[str, Kept]:
        documents = await store.get([f"{self._name}:{key}" for key in keys]) if keys else []
        return dict(zip(keys, map(self._decode, documents), strict=True))

    async def change(self, store: Store, key: str, change: Callable[[Kept], Kept]) -> Kept:
        """`change` may run again, on a document that already has its effect."""
        name = f"{self._name}:{key}"
        while True:
            (document,) = await store.get([name])
            kept = change(self._decode(document))
            data = pack(self._adapter.dump_python(kept))
            if document and document.data == data:
                return kept
            if await store.put(name, document.version if document else 0, data):
                return kept

    @cached_property
    def _adapter(self) -> TypeAdapter[Kept]:
        return TypeAdapter(self._kind)

    def _decode(self, document: Document | None) -> Kept:
        return self._adapter.validate_python(unpack(document.data)[0]) if document else self._kind()

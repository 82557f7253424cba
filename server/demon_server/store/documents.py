"""Typed documents in the store, which any number of nodes may change at once."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from demon_server.format import pack, unpack
from demon_server.store.interface import Document, Store

Value = TypeVar("Value")


class Documents(Generic[Value]):
    """The documents of one kind, by key. One that was never written reads as `kind()`."""

    def __init__(self, name: str, kind: type[Value]) -> None:
        self._name = name
        self._kind = kind

    async def read(self, store: Store, key: str) -> Value:
        return (await self.read_each(store, [key]))[key]

    async def read_each(self, store: Store, keys: Sequence[str]) -> dict[str, Value]:
        documents = await store.get([f"{self._name}:{key}" for key in keys]) if keys else []
        return dict(zip(keys, map(self._decode, documents), strict=True))

    async def change(self, store: Store, key: str, change: Callable[[Value], Value]) -> Value:
        """Stores `change` of the document. It may run again, on one that already has its effect."""
        name = f"{self._name}:{key}"
        while True:
            (document,) = await store.get([name])
            value = change(self._decode(document))
            data = pack(self._adapter.dump_python(value))
            if document and document.data == data:
                return value
            if await store.put(name, document.version if document else 0, data):
                return value

    @cached_property
    def _adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._kind)

    def _decode(self, document: Document | None) -> Value:
        return self._adapter.validate_python(unpack(document.data)[0]) if document else self._kind()

"""Typed documents in the store, which any number of nodes may change at once."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from demon_server.format import pack, unpack
from demon_server.store.interface import Document, Store

Value = TypeVar("Value")


class Documents(Generic[Value]):
    """The documents of one kind, by key. One that was never written reads as `kind()`."""

    def __init__(self, name: str, kind: type[Value]) -> None:
        self._name = name
        self._kind = kind

    def name_of(self, key: str) -> str:
        return f"{self._name}:{key}"

    async def read(self, store: Store, key: str) -> Value:
        return (await self.read_each(store, [key]))[key]

    async def read_each(self, store: Store, keys: Sequence[str]) -> dict[str, Value]:
        documents = await store.get([self.name_of(key) for key in keys]) if keys else []
        return dict(zip(keys, map(self.decode, documents), strict=True))

    async def change(self, store: Store, key: str, change: Callable[[Value], Value]) -> Value:
        """Stores `change` of the document. It may run again, on one that already has its effect."""
        name = self.name_of(key)
        while True:
            (document,) = await store.get([name])
            value = change(self.decode(document))
            data = self.encode(value)
            if document and document.data == data:
                return value
            if await store.put(name, document.version if document else 0, data):
                return value

    def encode(self, value: Value) -> bytes:
        return pack(self._adapter.dump_python(value))

    def decode(self, document: Document | None) -> Value:
        return self._adapter.validate_python(unpack(document.data)[0]) if document else self._kind()

    @cached_property
    def _adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._kind)


class Copy(Generic[Value]):
    """One document, kept in memory. It is as fresh as its last `refresh` or write."""

    def __init__(self, documents: Documents[Value], store: Store, key: str) -> None:
        self._documents, self._store, self._name = documents, store, documents.name_of(key)
        self._document: Document | None = None
        #: Change a `draft`, and never this.
        self.value = documents.decode(None)

    @property
    def version(self) -> int:
        return self._document.version if self._document else 0

    def draft(self) -> Value:
        return self._documents.decode(self._document)

    async def refresh(self, *others: "Copy[Any]") -> None:
        """Reads it again, and any others in the same call. Do not keep a draft across this."""
        copies = (self, *others)
        documents = await self._store.get([copy._name for copy in copies])
        for copy, document in zip(copies, documents, strict=True):
            if document != copy._document:
                copy.value, copy._document = copy._documents.decode(document), document

    async def replace(self, value: Value) -> bool:
        """Stores it, unless the document has changed since this copy was made."""
        written = Document(self.version + 1, self._documents.encode(value))
        if stored := await self._store.put(self._name, self.version, written.data):
            self.value, self._document = value, written
        return stored

    async def change(self, change: Callable[[Value], None]) -> None:
        """Stores a draft that `change` has altered. It may run again, as in `Documents.change`."""
        while True:
            draft = self.draft()
            change(draft)
            if draft == self.value or await self.replace(draft):
                return
            await self.refresh()

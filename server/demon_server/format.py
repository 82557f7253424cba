"""The version of everything that is stored. docs/develop/contributing.md says how to raise it."""

from typing import Final

#: It marks each store, and starts each commit, snapshot and document.
FORMAT: Final = 2

"""The version of the layout in which both stores keep things."""

from typing import Final

from demon_server.store.interface import StoreError

FORMAT: Final = 2


def refuse_newer(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{where} was written by a newer Racing Demon (store format {found}; this one reads "
            f"format {FORMAT}). It has not been changed. Upgrade to use it."
        )

"""Refusing a store that a later release has written, or that is only partly restored."""

from demon_server.format import FORMAT
from demon_server.store.interface import StoreError


def refuse_newer(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{where} was written by a newer Racing Demon (store format {found}; this one reads "
            f"format {FORMAT}). It has not been changed. Upgrade to use it."
        )


def half_restored(where: str) -> StoreError:
    return StoreError(
        f"A restore into {where} has not finished. If it was cut off, run `admin restore` again."
    )

"""Prints an item's rows as a Markdown table."""

import os
from collections.abc import AsyncIterator, Sequence
from typing import TypeAlias

from bench.wide.measuring import Cost

#: The columns' names, and then each row.
Rows: TypeAlias = AsyncIterator[Sequence[object]]


async def show(rows: Rows) -> None:
    """Prints each row as it is measured."""
    load, is_heading = os.getloadavg()[0], True
    async for cells in rows:
        print(f"| {' | '.join(map(_shown, cells))} |", flush=True)
        if is_heading:
            print("|---" * len(cells) + "|")
        is_heading = False
    print(f"\nLoad average at the start: {load:.1f}.")


def _shown(cell: object) -> str:
    if isinstance(cell, Cost):
        return f"{_shown(cell.wall_ms)} ({_shown(cell.cpu_ms)})"
    if isinstance(cell, float):
        return f"{cell:,.{0 if cell >= 10 else 1 if cell >= 1 else 2}f}"
    return f"{cell:,}" if isinstance(cell, int) else str(cell)

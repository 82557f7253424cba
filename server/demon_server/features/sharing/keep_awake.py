"""Keeping the machine that holds a party from going to sleep."""

import asyncio
import logging

from wakepy import keep

log = logging.getLogger(__name__)


async def stay_awake() -> None:
    """Keeps the machine awake until it is cancelled."""
    with keep.running(on_fail="pass") as mode:
        if not mode.active:
            log.warning(
                "This machine cannot be kept awake. If it sleeps, the party stops until it wakes, "
                "so turn sleep off in its power settings."
            )
        await asyncio.Event().wait()

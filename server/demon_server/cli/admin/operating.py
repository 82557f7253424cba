"""Carries an `admin` command to the store, or to the running server that holds it."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, TypeAlias

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import require_one_store
from demon_server.store.interface import Unavailable

if TYPE_CHECKING:
    from demon_protocol.operating import Action, Operate

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]

_WATCH_S: Final = 0.25
_FULL: Final = "The store is full. Run `admin prune` or give it more room, and then try that again."


def operate(
    context: typer.Context,
    action: "Action",
    subject: str,
    data: Path | None,
    redis: str | None,
    **more: Any,
) -> Any:
    """`more` are the request's other fields."""
    from demon_protocol.operating import Operate
    from demon_server.cli.running import run

    require_one_store(context, redis)
    return run(_operate(Operate(action=action, subject=subject[:64], **more), data, redis))


async def _operate(request: "Operate", data: Path | None, redis: str | None) -> Any:
    from demon_server.app import serving
    from demon_server.cli.local import command_client, data_folder, running_server
    from demon_server.features.space import usage
    from demon_server.settings import Settings
    from demon_server.store.embedded import DATABASE_FILE, FolderInUse, open_embedded
    from demon_server.store.redis import open_redis

    folder = data_folder(data)
    if not redis and not (folder / DATABASE_FILE).is_file():
        raise Refusal("no_table", f"There is no store in {folder}. See --data and --redis.")
    try:
        store = await (open_redis(redis, create=False) if redis else open_embedded(folder))
    except FolderInUse:
        if (running := await running_server(folder)) is None:
            raise
        async with command_client(running.url, running.secret) as client:
            request = request.model_copy(update={"secret": running.secret})
            return await _for_as_long_as(lambda: client.connected, client.request(request))
    if request.action in usage.ACTIONS:
        try:
            return await usage.operate(store, request)
        finally:
            await store.close()
    async with serving(store, Settings(files_results=False)) as node:
        tables = node.registry.tables

        def none_waits() -> bool:
            """A full Redis makes the node unhealthy, but takes most of an operator's writes."""
            return not any(live.waiting for live in tables.values())

        try:
            result = await _for_as_long_as(none_waits, node.admin.operate(request))
            await _for_as_long_as(node.registry.is_healthy, node.registry.finish_hooks())
        except Unavailable:
            if (await store.fullness()).share >= 1:
                raise Refusal("unavailable", _FULL) from None
            raise
        return result


async def _for_as_long_as(well: Callable[[], bool], work: Coroutine[Any, Any, Any]) -> Any:
    """A table waits for its store without end, and a command must not."""
    import asyncio

    task = asyncio.create_task(work)
    while not (await asyncio.wait([task], timeout=_WATCH_S))[0]:
        if not well():
            task.cancel()
            raise Unavailable("The store cannot be used just now. Try that again.")
    return task.result()

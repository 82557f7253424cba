"""Players in another process, so that they can use another release's client library.

Run as a script, this file is that process. Each line in is a call, and each line out its answer.
"""

import asyncio
import itertools
import json
import os
import sys
from contextlib import asynccontextmanager
from functools import partial
from inspect import signature
from pkgutil import resolve_name

from demon_client import Client, Refusal

_LONGEST_LINE = 2**24


@asynccontextmanager
async def remote_players(variables):
    """Yields `connect(links, token, name)`, whose result is used as `await player("turn")`."""
    pipe = asyncio.subprocess.PIPE
    how = {"stdin": pipe, "stdout": pipe, "env": os.environ | variables, "limit": _LONGEST_LINE}
    # Without -P, this folder's redis.py would hide the library of that name.
    process = await asyncio.create_subprocess_exec(sys.executable, "-P", __file__, **how)
    numbers, answers = itertools.count(), {}

    async def read_answers():
        async for line in process.stdout:
            number, answer = json.loads(line)
            if not answers[number].cancelled():
                answers[number].set_result(answer)

    async def call(token, method, *arguments, **options):
        answers[number := next(numbers)] = asyncio.get_running_loop().create_future()
        process.stdin.write(f"{json.dumps([number, token, method, arguments, options])}\n".encode())
        match await answers[number]:
            case {"result": result}:
                return result
            case {"refusal": refusal}:
                raise Refusal(*refusal)
            case {"error": error}:
                raise AssertionError(f"{method} failed for {token}: {error}")

    async def connect(links, token, name):
        await call(token, "open", links, token, name)
        return partial(call, token)

    reading = asyncio.create_task(read_answers())
    try:
        yield connect
    finally:
        reading.cancel()
        process.kill()
        await process.wait()


async def _serve():
    clients = {}

    async def carry_out(token, method, arguments, options):
        if method == "open":
            # These players are people. An old release's library has no word for that.
            person = {"program": False} if "program" in signature(Client).parameters else {}
            clients[token], arguments = Client(*arguments, **person), ()
        elif method == "request":
            arguments, options = [resolve_name(*arguments)(**options)], {}
        found = getattr(clients[token], method)
        result = found(*arguments, **options) if callable(found) else found
        return await result if asyncio.iscoroutine(result) else result

    async def answer(number, *call):
        try:
            outcome = {"result": await carry_out(*call)}
        except Refusal as refusal:
            outcome = {"refusal": [refusal.code, refusal.reason]}
        except Exception as error:
            outcome = {"error": repr(error)}
        print(json.dumps([number, outcome]), flush=True)

    async with asyncio.TaskGroup() as calls:
        while line := await asyncio.to_thread(sys.stdin.readline):
            calls.create_task(answer(*json.loads(line)))


if __name__ == "__main__":
    asyncio.run(_serve())

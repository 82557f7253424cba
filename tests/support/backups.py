"""Backing up from a test's event loop, and looking at all that a store holds."""

import asyncio
import os
import re
import sqlite3
import subprocess
from contextlib import closing

from demon_server.store import backups
from demon_server.store.backups.file import tables_of
from demon_server.store.database import format_of, open_to_read
from demon_server.store.embedded import DATABASE_FILE, open_embedded
from demon_server.store.interface import START
from demon_server.store.redis import open_redis
from demon_server.store.redis.keys import NODES_KEY
from tests.support.commands import COMMAND


async def back_up(place, backup):
    await asyncio.to_thread(backups.back_up, place, backup)


async def restore(backup, place, **options):
    return await asyncio.to_thread(backups.restore, backup, place, **options)


def commands_under(heading, page):
    section = page.partition(f"# {heading}\n")[2].partition("\n##")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


async def shell(script, folder, variables):
    path = os.pathsep.join([str(COMMAND.parent), os.environ["PATH"]])
    how = {"cwd": folder, "env": os.environ | variables | {"PATH": path}, "check": True}
    await asyncio.to_thread(subprocess.run, ["sh", "-ec", script], **how)


async def commits_in(place):
    store = await (open_redis if isinstance(place, str) else open_embedded)(place)
    try:
        return len(await store.read("table", START))
    finally:
        await store.close()


def format_in(folder):
    with closing(open_to_read(folder / DATABASE_FILE)) as sql:
        return format_of(sql)


def rows_in(folder):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as sql:
        return {table: set(sql.execute(f"SELECT * FROM {table}")) for table in tables_of(sql)}


def keys_in(*servers):
    """Each key with its value and the time at which it expires."""

    def value(admin, key):
        return {
            b"string": admin.get,
            b"list": lambda key: admin.lrange(key, 0, -1),
            b"hash": admin.hgetall,
            b"zset": lambda key: admin.zrange(key, 0, -1, withscores=True),
        }[admin.type(key)](key)

    return {
        key: (value(server.admin, key), server.admin.pexpiretime(key))
        for server in servers
        for key in set(server.admin.keys()) - {NODES_KEY}
    }

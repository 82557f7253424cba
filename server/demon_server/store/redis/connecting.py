"""Opens a connection to Redis through redis-py, and checks that we can use the server."""

import asyncio
import logging
from typing import Any, Final, cast

from redis import RedisError
from redis.asyncio import connection as redis_py

from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis.connection import NOT_REDIS, TIMEOUT_S, Connection, is_replica
from demon_server.store.redis.errors import connect_error
from demon_server.store.redis.url import Access, Address

#: Sharded channels and script flags came with this version.
_OLDEST_REDIS: Final = 7

# redis-py's debug lines quote Redis's errors, and an error from a login can quote the password.
logging.getLogger(redis_py.__name__).setLevel(logging.INFO)


async def connect(address: Address, access: Access) -> Connection:
    """Opens a connection to a server that we can use. Raises `StoreError`."""
    opening = _redis_py_connection(address, access)
    try:
        await opening.connect_check_health()
        await opening.send_command("HELLO", 3)
        mode = _checked_mode(address, await opening.read_response())
        # This is our one use of an attribute that redis-py does not document. Its own
        # `read_response` costs more than a microsecond a reply, of the five that an append takes.
        stream, opening._writer = opening._writer, None
    except RedisError as error:
        failure = connect_error(address, error, tls=access.tls is not None)
    else:
        return Connection(address, mode, cast(asyncio.StreamWriter, stream))
    finally:
        await opening.disconnect(nowait=True)
    # Raised out here, so that it keeps no hold of an error that may quote the password.
    raise failure


def _redis_py_connection(address: Address, access: Access) -> redis_py.AbstractConnection:
    options: dict[str, Any] = {
        "username": access.username,
        "password": access.password,
        "db": access.database,
        "socket_timeout": TIMEOUT_S,
        "socket_connect_timeout": TIMEOUT_S,
        # The login of protocol 3 would accept any password where the server has none.
        "protocol": 2,
        "driver_info": None,
    }
    if address.port is None:
        return redis_py.UnixDomainSocketConnection(path=address.host, **options)
    if access.tls is None:
        return redis_py.Connection(host=address.host, port=address.port, **options)
    secure = redis_py.SSLConnection(host=address.host, port=address.port, **options)
    secure.ssl_context = access.tls
    return secure


def _checked_mode(address: Address, hello: Any) -> str:
    if not isinstance(hello, dict):
        raise StoreError(f"The server at {address} {NOT_REDIS}.")
    version = hello[b"version"].decode()
    if int(version.partition(".")[0]) < _OLDEST_REDIS:
        raise StoreError(
            f"Redis at {address} is version {version}; {_OLDEST_REDIS} or later is needed."
        )
    if is_replica(hello):
        raise Unavailable(f"Redis at {address} is a replica, not the primary.")
    return str(hello[b"mode"].decode())

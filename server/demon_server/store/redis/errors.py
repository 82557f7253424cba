"""Error messages for an operator. Each names the server and the cause, and never a password."""

import os
import ssl

from redis import exceptions

from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis.url import Address


def quote(error: exceptions.RedisError) -> str:
    """An error reply as Redis wrote it. redis-py takes the code off those that it knows."""
    text, code = str(error).rstrip("."), error.status_code
    return text if not code or text.startswith(code) else f"{code} {text}"


def connect_error(address: Address, error: exceptions.RedisError, *, tls: bool) -> StoreError:
    """An `Unavailable` if the server was not reached, and otherwise its reason for refusing us."""
    if error.status_code:
        return StoreError(f"Redis at {address} {_refusal(error)}.")
    if isinstance(error, exceptions.InvalidResponse):
        return Unavailable(f"The server at {address} does not speak the Redis protocol.")
    if isinstance(error, exceptions.TimeoutError) and "connecting" not in str(error):
        return Unavailable(f"Redis at {address} is not answering.")
    cause = describe(error.__context__ or error)
    # A server that expects TLS hangs up on a client that does not use it.
    hung_up = address.port and ("closed" in cause or "reset" in cause)
    hint = " If it expects TLS, use rediss://." if hung_up and not tls else ""
    return Unavailable(f"Cannot reach Redis at {address}{' with TLS' * tls}: {cause}.{hint}")


def wait_failure(address: Address, wanted: int, reached: int | Exception) -> str | None:
    """Why this reply to `WAIT` leaves a write unsafe, if it does."""
    if isinstance(reached, exceptions.RedisError):
        return f"Redis at {address} will not wait for replicas: {quote(reached)}. See ?replicas=."
    if isinstance(reached, Exception):
        return str(reached)
    if reached < wanted:
        return f"Redis at {address} is waiting for replicas: {reached} of {wanted} answered."
    return None


def describe(error: BaseException) -> str:
    """A network error in a few words."""
    if isinstance(error, TimeoutError):
        return "no answer"
    if isinstance(error, ssl.SSLError):
        return str(getattr(error, "verify_message", error.reason))
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return str(error).rstrip(".") or type(error).__name__


def _refusal(error: exceptions.RedisError) -> str:
    if error.status_code == "NOAUTH":
        return "needs a password"
    if error.status_code == "WRONGPASS":
        return "refused the user name or password"
    if "without any password" in str(error):
        return "has no password, but the URL gives one"
    if "max number of clients" in str(error):
        return "has too many clients"
    if "auth" in str(error).lower():  # It may quote the command, password and all.
        return f"refused the login ({error.status_code})"
    return f"refused us: {quote(error)}"

"""Real Redis servers on loopback: alone, under Sentinel, or as a Cluster.

    with RedisServer() as redis:
        store = await open_redis(redis.url)
        redis.restart()

Everything here blocks, and each is a context manager that leaves no process or file behind.
"""

import asyncio
import re
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.retry import Retry

HOST = "127.0.0.1"
PATIENCE_S = 60


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def _wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with suppress(RedisError):
            if condition():
                return
        time.sleep(0.02)
    raise TimeoutError(f"Gave up waiting for {what}")


class RedisServer:
    """Each setting is a line of redis.conf. It is always reachable on `socket_path` too."""

    mode = ()
    defaults = ("appendonly yes", 'save ""', "repl-diskless-sync-delay 0")

    def __init__(self, *settings, password=None):
        self.port = free_port()
        self.password = password
        self.settings = [*self.defaults, *settings]
        self.process = None

    @property
    def url(self):
        login = f":{self.password}@" if self.password else ""
        return f"redis://{login}{HOST}:{self.port}"

    def __enter__(self):
        with ExitStack() as held:
            self.folder = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="redis-")))
            self.socket_path = self.folder / "redis.sock"
            lines = [f"bind {HOST}", f"port {self.port}", f"unixsocket {self.socket_path}"]
            if self.password:
                lines += [f"requirepass {self.password}", f"masterauth {self.password}"]
            (self.folder / "redis.conf").write_text("\n".join([*lines, *self.settings, ""]))
            #: A blocking redis-py client, for looking inside and for making trouble.
            self.admin = held.enter_context(
                Redis(
                    unix_socket_path=str(self.socket_path),
                    password=self.password,
                    protocol=2,
                    socket_timeout=PATIENCE_S,
                    retry=Retry(NoBackoff(), 1),
                )
            )
            held.callback(self.kill)
            self.start()
            self._held = held.pop_all()
        return self

    def __exit__(self, *_):
        self._held.close()

    def start(self):
        """Starts on the same port, with whatever it had stored."""
        log = self.folder / "redis.log"
        with log.open("ab") as output:
            command = ["redis-server", str(self.folder / "redis.conf"), *self.mode]
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=output, stderr=output)

        def answers():
            assert self.process.poll() is None, log.read_text()
            return self.admin.ping()

        _wait_for(answers, "redis-server to start")

    def kill(self):
        """As `kill -9`."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def fill_memory(self):
        self.admin.config_set("maxmemory", 1)

    def free_memory(self):
        self.admin.config_set("maxmemory", 0)

    def wait_for_replica(self):
        """Returns when a replica has all that this primary has."""
        _wait_for(lambda: self.admin.info("replication")["connected_slaves"], "a replica")
        offset = self.admin.info("replication")["master_repl_offset"]

        def caught_up():
            replica = self.admin.info("replication")["slave0"]
            return replica["state"] == "online" and replica["offset"] >= offset

        _wait_for(caught_up, "the replica to catch up")


class RedisSentinel(RedisServer):
    mode = ("--sentinel",)
    defaults = ()


class _Group:
    def __enter__(self):
        with ExitStack() as held:
            self._start(held.enter_context)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_):
        self._held.close()


class RedisSentinels(_Group):
    """A `primary`, a `replica` and three `sentinels`. Kill the primary, and they fail over."""

    service = "demon"

    def __init__(self, password=None, sentinel_password=None):
        self.password = password
        self.sentinel_password = sentinel_password

    def _start(self, run):
        self.primary = run(RedisServer(password=self.password))
        follows = f"replicaof {HOST} {self.primary.port}"
        self.replica = run(RedisServer(follows, password=self.password))
        self.primary.wait_for_replica()
        settings = [
            f"sentinel monitor {self.service} {HOST} {self.primary.port} 2",
            f"sentinel down-after-milliseconds {self.service} 1000",
            f"sentinel failover-timeout {self.service} 3000",
        ]
        if self.password:
            settings.append(f"sentinel auth-pass {self.service} {self.password}")
        self.sentinels = [
            run(RedisSentinel(*settings, password=self.sentinel_password)) for _ in range(3)
        ]

    @property
    def url(self):
        login = f":{self.password}@" if self.password else ""
        hosts = ",".join(f"{HOST}:{sentinel.port}" for sentinel in self.sentinels)
        query = f"?sentinel_password={self.sentinel_password}" if self.sentinel_password else ""
        return f"redis+sentinel://{login}{hosts}/{self.service}{query}"

    def wait_until_guarded(self):
        """Returns when the sentinels know enough to fail over, and the replica has caught up."""

        def ready(sentinel):
            others = sentinel.admin.sentinel_master(self.service)["num-other-sentinels"]
            replicas = sentinel.admin.sentinel_slaves(self.service)
            return others == 2 and any(replica["runid"] for replica in replicas)

        _wait_for(lambda: all(map(ready, self.sentinels)), "the sentinels to meet")
        self.primary.wait_for_replica()


class RedisCluster(_Group):
    """Three `shards`, and with `replicas=True` one of `replicas` for each."""

    def __init__(self, replicas=False):
        self._size = 6 if replicas else 3

    def _start(self, run):
        buses = [free_port() for _ in range(self._size)]
        # Quick to fail over if it can, and otherwise slow to take a busy machine for a failure.
        timeout_ms = 2000 if self._size > 3 else 15_000
        settings = ("cluster-enabled yes", f"cluster-node-timeout {timeout_ms}")
        members = [run(RedisServer(*settings, f"cluster-port {bus}")) for bus in buses]
        self.shards, self.replicas = members[:3], members[3:]
        for index, shard in enumerate(self.shards):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * n // 3 for n in (index, index + 1))
            _cluster(shard, "SET-CONFIG-EPOCH", index + 1)
            _cluster(shard, "ADDSLOTSRANGE", first, end - 1)
        for index, member in enumerate(members):
            for other, bus in zip(members[:index], buses, strict=False):
                _cluster(member, "MEET", HOST, other.port, bus)
        for replica, shard in zip(self.replicas, self.shards, strict=False):
            follow = ("REPLICATE", _cluster(shard, "MYID"))
            _wait_for(lambda r=replica, f=follow: _cluster(r, *f), "a replica to join")
            shard.wait_for_replica()

        def formed(member):
            replicas = _cluster(member, "NODES").count(b"slave")
            healthy = b"cluster_state:ok" in _cluster(member, "INFO")
            return healthy and replicas == len(self.replicas)

        _wait_for(lambda: all(map(formed, members)), "the cluster to form")

    @property
    def url(self):
        return self.shards[0].url

    def owner(self, key):
        slot = key_slot(key)
        ranges = _cluster(self.shards[0], "SLOTS")
        port = next(entry[2][1] for entry in ranges if entry[0] <= slot <= entry[1])
        return next(shard for shard in self.shards if shard.port == port)

    def restart_cut_off(self, member):
        """Starts a killed member again, where clients reach it but the other members do not."""
        unanswered = self._held.enter_context(socket.socket())
        unanswered.bind((HOST, 0))
        nodes, settings = member.folder / "nodes.conf", member.folder / "redis.conf"
        nodes.write_text(re.sub(r"@\d+", f"@{unanswered.getsockname()[1]}", nodes.read_text()))
        settings.write_text(f"{settings.read_text()}cluster-port {free_port()}\n")
        member.start()

    def begin_moving(self, key):
        """Moves the keys of its slot to another shard. Returns a function that ends the move."""
        slot, source = key_slot(key), self.owner(key)
        target = next(shard for shard in self.shards if shard is not source)
        target_id = _cluster(target, "MYID")
        _cluster(target, "SETSLOT", slot, "IMPORTING", _cluster(source, "MYID"))
        _cluster(source, "SETSLOT", slot, "MIGRATING", target_id)
        keys = _cluster(source, "GETKEYSINSLOT", slot, 1000)
        source.admin.migrate(HOST, target.port, keys, 0, PATIENCE_S * 1000)

        def finish():
            for shard in (target, *self.shards):
                _cluster(shard, "SETSLOT", slot, "NODE", target_id)

        return finish


def _cluster(server, *arguments):
    return server.admin.execute_command("CLUSTER", *arguments)


class CuttingProxy:
    """`async with CuttingProxy(redis) as proxy`: use `proxy.url` in place of the server's.

    It can stand for a name too: set `server`, and only new connections go there.
    """

    def __init__(self, server):
        self.server = server
        self._marker = None
        self._writers = set()
        self.cuts = 0

    def cut_reply_to(self, marker):
        """The next request that contains these bytes is run, but its reply never arrives."""
        self._marker = marker

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, HOST, 0)
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"{self.server.url.rpartition(':')[0]}:{port}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for writer in self._writers:
            writer.transport.abort()
        await self._listener.wait_closed()

    async def _serve(self, client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection(HOST, self.server.port)
        writers = {client_writer, server_writer}
        self._writers |= writers
        doomed = False

        def passes_request(data):
            nonlocal doomed
            if self._marker and self._marker in data:
                doomed, self._marker = True, None
            return True

        def passes_reply(_data):
            self.cuts += doomed
            return not doomed

        async def pump(reader, writer, passes):
            with suppress(ConnectionError):
                while (data := await reader.read(65536)) and passes(data):
                    writer.write(data)
                    await writer.drain()
            for each in writers:
                each.close()

        await asyncio.gather(
            pump(client_reader, server_writer, passes_request),
            pump(server_reader, client_writer, passes_reply),
        )
        self._writers -= writers

import asyncio
import gzip
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.sync.client import connect

from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from tests.support.servers import GameServer, listen
from tests.support.wire import get, wire


def test_the_page_is_served_compressed_with_a_strict_policy_and_can_be_revalidated(server):
    status, headers, body = get(server, "/", Accept_Encoding="gzip")
    assert status == 200
    assert gzip.decompress(body) == get(server, "/t/BCDFGH?x=1")[2]
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert get(server, "/", If_None_Match=headers["ETag"])[::2] == (304, b"")


@pytest.mark.parametrize("path", ["/../client.py", "/%2e%2e/client.py", "/nothing.js"])
def test_no_file_outside_the_page_is_served(server, path):
    assert get(server, path)[0] == 404


@pytest.mark.parametrize("path", ["/t/KQ7XWZ.)", "/t/KQ7XWZ.%22", "/games."])
def test_a_link_that_ends_a_sentence_gets_the_page(server, path):
    assert get(server, path)[::2] == (200, get(server, "/")[2])


def test_head_has_no_body_and_other_methods_are_refused(server):
    assert get(server, "/healthz", "HEAD")[::2] == (200, b"")
    assert get(server, "/", "DELETE")[0] == 405


def test_one_connection_carries_request_after_request_and_then_a_socket(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.connect()
        first = connection.sock
        for method, path, status in [("HEAD", "/", 200), ("GET", "/x.js", 404), ("GET", "/", 200)]:
            connection.request(method, path)
            with connection.getresponse() as response:
                response.read()
            assert (response.status, connection.sock) == (status, first)
        with connect(server.socket_url, sock=first.dup()) as upgraded:
            assert upgraded.ping().wait(60)


@pytest.mark.parametrize("rest", [b"HTTP/1.0\r\n", b"HTTP/1.1\r\nConnection: Close\r\n"])
def test_a_request_that_is_the_last_is_told_so(server, rest):
    with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
        connection.sendall(b"GET /healthz " + rest + b"\r\n")
        with connection.makefile("rb") as response:
            assert b"Connection: close" in response.read()


async def test_a_stopping_server_takes_no_request_on_a_connection_that_was_kept(tmp_path):
    async with serving(await open_embedded(tmp_path), Settings()) as server:
        port = await listen(server)
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(request := b"GET /healthz HTTP/1.1\r\n\r\n")
        await reader.readuntil(b"\r\n\r\nok\n")
        stopping = asyncio.create_task(server.stop())
        await asyncio.sleep(0)
        writer.write(request)
        with suppress(ConnectionResetError):
            assert await reader.read() == b""
        writer.close()
        await stopping


def test_a_qr_code_is_drawn_for_a_link_and_not_for_a_book(server):
    assert b"<svg" in get(server, "/qr.svg?text=http%3A%2F%2Flan.test%2Ft%2FBCDFGH")[2]
    assert get(server, "/qr.svg?text=" + "x" * 201)[0] == 400


async def test_metrics_count_and_are_not_for_the_public():
    options = ("--trusted-proxy", "127.0.0.1", "--metrics-from", "192.0.2.0/28")
    with GameServer(*options) as server:
        async with wire(server) as client:
            await client.ask("create")
            await client.ask("turn", round=1)
            lines = get(server, "/metrics")[2].decode().splitlines()
        assert {"demon_sockets 1.0", 'demon_refusals_total{code="out_of_turn"} 1.0'} <= set(lines)
        assert "demon_commit_seconds_count 0.0" not in lines
        assert get(server, "/metrics", X_Forwarded_For="192.0.2.200")[0] == 403
        assert get(server, "/metrics", X_Forwarded_For="192.0.2.200, 127.0.0.1")[0] == 403
        assert get(server, "/metrics", X_Forwarded_For="192.0.2.1")[0] == 200

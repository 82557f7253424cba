"""Every HTTP request gets an answer, since a proxy takes silence for a broken server."""

import io
import re
import socket

import pytest

from demon_server.net.http import MAX_PIPELINED
from demon_server.net.request_reader import MAX_HEADERS, MAX_LINE_BYTES, RequestReader
from tests.fuzz.connections import UPGRADE
from tests.support.strays import STRAYS, request
from tests.support.waiting import PATIENCE_S

HEALTH = request("GET /healthz")


def exchange(server, data):
    """All that the server says, to a client that says nothing more."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        with connection.makefile("rb") as response:
            return response.read()


def statuses(answers):
    return [int(status) for status in re.findall(rb"HTTP/1\.1 (\d{3}) ", answers)]


@pytest.mark.parametrize("name", STRAYS)
def test_a_stray_request_is_answered(server, name):
    data, status = STRAYS[name]
    assert statuses(exchange(server, data)) == [status]


@pytest.mark.parametrize(
    "data",
    [
        b"\x16\x03\x01\x02\x00\x01",
        b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
        b"GET / HTTP/1.1\nHost: localhost\n\n",
        request("GET /two words"),
        request("GET /", "No colon"),
        request("GET /", "Name: a\0b"),
        request("POST /", "Content-Length: -1"),
        request("POST /", "Content-Length: 1", "Content-Length: 2"),
        request("POST /", "Content-Length: 1", "Transfer-Encoding: chunked"),
        UPGRADE.replace(b"\r\n\r\n", b"\r\nContent-Length: 1\r\n\r\na"),
    ],
)
def test_a_bad_request_is_refused_and_nothing_after_it_is_read(server, data):
    answer = exchange(server, data + HEALTH)
    assert statuses(answer) == [400]
    assert b"Connection: close" in answer


@pytest.mark.parametrize("header", [f"Content-Length: {len(HEALTH)}", "Transfer-Encoding: chunked"])
def test_a_body_is_never_taken_for_a_request(server, header):
    answer = exchange(server, request("POST /", header) + HEALTH)
    assert statuses(answer) == [405]
    assert b"Connection: close" in answer


def test_requests_sent_together_are_answered_in_order_up_to_a_socket(server):
    together = [
        HEALTH,
        request("POST /", "Content-Length: 0"),
        request("HEAD /nothing.js", "Empty:"),
        request("GET http://localhost/qr.svg"),
        request("GET /healthz", "Connection: Upgrade", "Upgrade: h2c"),
        UPGRADE,
        b"\x89\x82\0\0\0\0hi",
    ]
    answers = exchange(server, b"".join(together))
    assert statuses(answers) == [200, 405, 404, 400, 200, 101]
    assert b"no such file" not in answers
    assert b"\x8a\x02hi" in answers


def test_only_so_many_requests_sent_together_are_answered(server):
    answers = exchange(server, HEALTH * (MAX_PIPELINED + 1))
    assert statuses(answers) == [200] * MAX_PIPELINED
    assert answers.endswith(b"Connection: close\r\n\r\nok\n")


def test_a_refused_head_has_no_body(server):
    answer = exchange(server, request("HEAD /ws"))
    assert statuses(answer) == [405]
    assert answer.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(("more", "status"), [(0, 200), (1, 431)])
def test_headers_have_a_most_number_and_length(server, more, status):
    many = ["A: b"] * (MAX_HEADERS - 1 + more)
    long = "A: ".ljust(MAX_LINE_BYTES - len("\r\n") + more, "b")
    for headers in (many, [long]):
        assert statuses(exchange(server, request("GET /healthz", *headers))) == [status]


def test_a_request_reads_the_same_a_byte_at_a_time():
    data, reader = request("GET /t?é", "Cookie:  a=b ", "Empty:"), RequestReader()
    *early, late = (reader.read(io.BytesIO(bytes([byte]))) for byte in data)
    assert not any(early)
    assert late == RequestReader().read(io.BytesIO(data))
    assert (late.path, late.headers["Cookie"]) == ("/t?%C3%A9", "a=b")

"""HTTP requests that no page of ours sends, and that any public server gets."""

_LARGE = 3_000_000


def request(start, *headers):
    return "\r\n".join([f"{start} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()


#: Each with the status that a node answers.
STRAYS = {
    "form": (request("POST /login", "Content-Length: 3") + b"a=b", 405),
    "upload": (request("PUT /a", f"Content-Length: {_LARGE}") + bytes(_LARGE), 405),
    "chunks": (request("POST /", "Transfer-Encoding: chunked") + b"1\r\na\r\n0\r\n\r\n", 405),
    "broken chunks": (request("POST /", "Transfer-Encoding: chunked") + b"zz\r\n", 405),
    "expectation": (request("POST /", "Content-Length: 3", "Expect: 100-continue"), 405),
    "get with a body": (request("GET /healthz", "Content-Length: 3") + b"abc", 200),
    "accents": (request("GET /café?é"), 200),
    "accented header": (request("GET /healthz", "User-Agent: café"), 200),
    "unknown method": (request("BREW /"), 400),
    "long target": (request("GET /" + "a" * 100_000), 414),
    "long header": (request("GET /", "Cookie: " + "a" * 100_000), 431),
}

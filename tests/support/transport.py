"""A stand-in for a TCP transport, through which a test talks to a node's real connection."""

UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Transport:
    """A subclass says what becomes of each `write`."""

    def __init__(self, node):
        self.connection = node.server.new_connection()
        self.connection.connection_made(self)

    def get_extra_info(self, name):
        return {"peername": ("192.0.2.1", 1)}.get(name)

    def set_write_buffer_limits(self, high):
        pass

    def is_closing(self):
        return False

    def abort(self):
        raise AssertionError("The connection was dropped.")

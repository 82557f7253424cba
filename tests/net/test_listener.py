import pytest

from demon_protocol.refusal import Refusal
from demon_server.net.listener import bind

HOST = "127.0.0.1"


def test_a_taken_port_is_refused_or_passed_over_for_a_close_one():
    with bind(HOST, 0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Refusal, match=rf"port {port}: Address already in use\. See --port\.$"):
            bind(HOST, port)
        with bind(HOST, port, or_any=True) as other:
            assert 0 < other.getsockname()[1] - port < 100

import asyncio
from ipaddress import ip_address
from random import Random

from demon_server.net.http import HttpHandler
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather


def test_an_address_that_asks_for_too_much_waits_and_others_do_not():
    async def main():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()

        def status(ip, path):
            request = f"GET {path} HTTP/1.1\r\nHost: cards.test\r\n\r\n".encode()
            answer = HttpHandler(cluster.nodes[0].context, ip_address(ip)).receive(
                request, crowded=False
            )
            return int(answer.data.split()[1])

        # Of a burst of 20,000, each request for a QR code costs 50, even if it is a bad one.
        assert {status("192.0.2.1", "/qr.svg") for _ in range(398)} == {400}
        paths = ["/qr.svg?text=a", *["/"] * 51]
        assert [status("192.0.2.1", path) for path in paths] == [200] * 51 + [429]
        assert status("192.0.2.2", "/") == 200
        await asyncio.sleep(0.0075)
        assert [status("192.0.2.1", "/") for _ in range(2)] == [200, 429]

    fake_time.run(main())

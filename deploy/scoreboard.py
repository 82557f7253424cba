"""Prints a Racing Demon server's MQTT feed as it happens. It needs only aiomqtt."""

import argparse
import asyncio
import json
import sys
from contextlib import suppress

import aiomqtt


def describe(kind: str, payload: bytes) -> str:
    if kind == "status":
        return f"The server is {payload.decode()}."
    if not payload:
        return "Closed." if kind == "scores" else ""
    news = json.loads(payload)
    if kind == "tables":
        return f"{news['host']} has a table of {news['title']}: {news['link'] or news['code']}"
    scores = []
    for team in news["teams"]:
        names = " and ".join(player["name"] for player in team["players"])
        racing = kind == "scores" and news["phase"] == "playing" and team["score"] is not None
        scores.append(f"{names} {team['total']}" + (f" ({team['score']:+})" if racing else ""))
    heading = "Result" if kind == "results" else f"Round {news['round']}, {news['phase']}"
    return f"{heading}: {', '.join(scores)}"


async def follow(host: str, port: int, prefix: str) -> None:
    seen_results = set()
    async with aiomqtt.Client(host, port) as client:
        await client.subscribe(f"{prefix}/#", qos=1)
        async for message in client.messages:
            kind, _, alias = message.topic.value.removeprefix(f"{prefix}/").partition("/")
            if kind == "results":
                if alias in seen_results:  # A result can come twice, under the same id.
                    continue
                seen_results.add(alias)
            if line := describe(kind, message.payload):
                print(f"[{alias[:4] or '----'}] {line}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=1883)
    parser.add_argument("--prefix", default="racing-demon")
    options = parser.parse_args()
    # aiomqtt needs a selector loop, which is not the default on Windows.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    try:
        with runner, suppress(KeyboardInterrupt):
            runner.run(follow(options.host, options.port, options.prefix))
    except aiomqtt.MqttError as error:
        sys.exit(f"The broker at {options.host}:{options.port} cannot be used: {error}")


if __name__ == "__main__":
    main()

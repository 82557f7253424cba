"""How long the card table's frames take in a twelve-player race, and how soon a tap shows.

Run from the project's root: python -m bench.browser
One row, briefly: python -m bench.browser --only frames --screen phone --throttle 1 --seconds 5
The machine must be idle: a starved browser crowds many updates into each frame, finds its caches
cold, and is slowed by another factor than the one asked for. So load and factor are printed too.
"""

import argparse
import asyncio
import bisect
import contextlib
import itertools
import json
import os
import random
import statistics
from typing import Any

from playwright.async_api import Browser, Page, WebSocketRoute

from demon_client import Client
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Reached
from tests.support import board_play
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.servers import GameServer

SECONDS = 15
TAPPING_SECONDS = 10
SLOWDOWN = 4
FRAME_BUDGET_MS = 16
TAPS_A_SECOND = 3
ROUND_TRIP_MS = 200
BOTS = 11
#: The most that a page sends, as in board/cursors.js.
CURSOR_MOVES_A_SECOND = 5
PILES = ["s", "w", "r", "s", "t1", "t2", "s", "t3", "t4"]
SCREENS: dict[str, dict[str, Any]] = {
    "phone": PHONE,
    "phone-3x": PHONE | {"device_scale_factor": 3},
    "desktop": DESKTOP,
}
#: Tasks and frames only. Tracing each step of a frame as well would add to its time.
TRACED = [f"disabled-by-default-devtools.{part}" for part in ("timeline", "timeline.frame")]

TIME_SUMS = """() => Array.from({ length: 9 }, () => {
  const start = performance.now();
  for (let i = 0, sum = 0; i < 5e6; i++) window.sum = sum = (sum * 31 + i) % 1009;
  return performance.now() - start;
})"""

KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.socket = this; }
}"""

# Bots point at nothing, so the page's socket is handed the messages that people would cause.
POINT = """([messages, every_ms]) => {
  const buffers = messages.map((bytes) => Uint8Array.from(bytes).buffer);
  const next = () => socket.dispatchEvent(new MessageEvent("message", { data: buffers.pop() }));
  setInterval(() => buffers.length && next(), every_ms);
}"""

# The board asks for its frame while the event is on its way up, so this callback runs after it.
# A message posted from there arrives once that frame has been handed over for display.
TIME_TAPS = """() => {
  window.taps = [];
  const piles = [...document.querySelectorAll(".pile.own")];
  const cards = () => piles.map((pile) => pile.dataset.size).join();
  const time = (event) => {
    const before = cards();
    requestAnimationFrame(() => {
      const shown = cards() !== before;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push({ shown, ms: performance.now() - event.timeStamp });
      port2.postMessage(null);
    });
  };
  const onStock = ({ target }) => !!target.closest('[data-pile="s"]');
  let turning = false;
  addEventListener("pointerdown", (event) => (turning = onStock(event)) && time(event));
  addEventListener("pointerup", (event) => turning || time(event));
}"""


async def sit_down(page: Page, server: GameServer, bots: int, level: int) -> None:
    """The reserves are large, so that the round outlasts the measurement."""
    async with Client(server.socket_url, name="Bench") as client:
        code = await client.create("nerts", rules={"reserve": 26}, bots=bots, level=level)
        await page.add_init_script(f"localStorage['demon.token'] = {json.dumps(client.token)}")
        await page.goto(f"{server.url}/t/{code}")
        await client.start()
        await page.wait_for_selector('.board[data-phase="playing"]')


async def move_cursors(page: Page, seconds: int) -> None:
    """Each bot's cursor moves as often as a person's can, one time in four to a foundation."""
    rng, rate = random.Random(0), BOTS * CURSOR_MOVES_A_SECOND
    seats = itertools.islice(itertools.cycle(range(2, BOTS + 2)), 2 * seconds * rate)
    piles = 3 * PILES + [f"f{number}" for number in range(1, 10)]
    notices = [Reached(type="reached", seat=str(seat), pile=rng.choice(piles)) for seat in seats]
    await page.evaluate(POINT, [[list(encode_notice(each)) for each in notices], 1000 / rate])


def frame_times_ms(trace: list[dict[str, Any]], clock: str) -> list[float]:
    """For each frame, all the main thread's work since the one before: messages and input too.

    Frames that the compositor draws alone cost the main thread nothing, and are not counted.
    """
    begun = [event for event in trace if event["name"] == "BeginMainThreadFrame"]
    thread = statistics.mode((event["pid"], event["tid"]) for event in begun)
    own = [event for event in trace if (event["pid"], event["tid"]) == thread]
    tasks = sorted((e for e in own if e["name"] == "RunTask" and clock in e), key=lambda e: e["ts"])
    starts = [task["ts"] for task in tasks]
    frames = [event["ts"] for event in own if event["name"] == "BeginMainThreadFrame"]
    ends = sorted({bisect.bisect(starts, at) for at in frames})
    return [sum(task[clock] for task in tasks[a:b]) / 1000 for a, b in itertools.pairwise(ends)]


def spread(times_ms: list[float]) -> str:
    cuts = statistics.quantiles(times_ms, n=100)
    return f"median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms"


async def throttle(page: Page, rate: int) -> None:
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": rate})


async def check_throttle(browser: Browser) -> None:
    async with new_page(browser) as page:
        free_ms = statistics.median(await page.evaluate(TIME_SUMS))
        await throttle(page, SLOWDOWN)
        slowed_ms = statistics.median(await page.evaluate(TIME_SUMS))
    print(f"a throttle of {SLOWDOWN}x slows a loop of sums {slowed_ms / free_ms:.1f} times")


async def frames(
    browser: Browser, server: GameServer, name: str, cursors: str, rate: int, seconds: int
) -> None:
    device = SCREENS[name]
    async with new_page(browser, device) as page:
        await page.add_init_script(KEEP_SOCKET)
        await sit_down(page, server, bots=BOTS, level=5)
        points = [await board_play.point_of(page, pile) for pile in PILES]
        press = page.touchscreen.tap if device.get("has_touch") else page.mouse.click
        if cursors == "moving":
            await move_cursors(page, seconds)
        await throttle(page, rate)
        await browser.start_tracing(categories=TRACED)
        for point in itertools.islice(itertools.cycle(points), seconds * TAPS_A_SECOND):
            await asyncio.gather(press(*point), asyncio.sleep(1 / TAPS_A_SECOND))
        if (await board_play.read_table(page))["phase"] != "playing":
            raise SystemExit("The round ended before the last tap. Is the machine busy?")
        trace = json.loads(await browser.stop_tracing())["traceEvents"]
    # The throttle spins on the thread, so its CPU time counts the slowdown but not other programs.
    for clock, called in (("tdur", "CPU time"), ("dur", "wall time")):
        times = frame_times_ms(trace, clock)
        long = sum(time >= FRAME_BUDGET_MS for time in times)
        print(
            f"{name}, 12 players, cursors {cursors}, throttle {rate}x, "
            f"{called} of {len(times)} frames: "
            f"{spread(times)}, {1 - long / len(times):.1%} under {FRAME_BUDGET_MS} ms, "
            f"{long} longer, {sum(times) / 1000:.1f} s in all"
        )


async def taps(browser: Browser, server: GameServer, name: str) -> None:
    loop = asyncio.get_running_loop()

    def delay(socket: WebSocketRoute) -> None:
        far = socket.connect_to_server()
        socket.on_message(lambda data: loop.call_later(ROUND_TRIP_MS / 2000, far.send, data))
        far.on_message(lambda data: loop.call_later(ROUND_TRIP_MS / 2000, socket.send, data))

    async with new_page(browser, SCREENS[name]) as page:
        await page.route_web_socket("**/ws", delay)
        await sit_down(page, server, bots=3, level=1)
        await page.evaluate(TIME_TAPS)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(board_play.play_round(page), TAPPING_SECONDS)
        timed = await page.evaluate("taps")
    shown = sum(tap["shown"] for tap in timed)
    print(
        f"{name}, {ROUND_TRIP_MS} ms round trip: {shown} of {len(timed)} "
        f"plays showed in the next frame; input to frame {spread([tap['ms'] for tap in timed])}"
    )


async def main(options: argparse.Namespace) -> None:
    async with chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        await check_throttle(browser)
        # A server each time, since the bots of the race before would play on.
        if options.only != "taps":
            rows = itertools.product(options.throttle, options.screen, options.cursors)
            for rate, name, cursors in rows:
                with GameServer() as server:
                    await frames(browser, server, name, cursors, rate, options.seconds)
        if options.only != "frames":
            for name in options.screen:
                with GameServer() as server:
                    await taps(browser, server, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["frames", "taps"])
    parser.add_argument("--screen", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument(
        "--cursors", nargs="+", choices=["off", "moving"], default=["off", "moving"]
    )
    parser.add_argument("--throttle", nargs="+", type=int, default=[SLOWDOWN, 1])
    parser.add_argument("--seconds", type=int, default=SECONDS, help="of each race")
    asyncio.run(main(parser.parse_args()))

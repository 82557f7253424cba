"""The board's widget: it shows the cards, and turns keys and clicks into plays."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Final, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget

from demon_client.terminal import palette
from demon_client.terminal.board import commentary
from demon_client.terminal.board.canvas import Canvas, Spot, ink
from demon_client.terminal.board.commentary import Sentence
from demon_client.terminal.board.drawing import draw_board
from demon_client.terminal.board.own_layout import after_turn, own_piles
from demon_client.terminal.board.picking import PILE_KEYS, Picking, takes_cards
from demon_client.terminal.context import AppContext
from demon_client.terminal.flows.coaching import hint
from demon_client.terminal.flows.solo import new_deal
from demon_client.terminal.flows.table_menu import vote
from demon_client.terminal.players import may_pause
from demon_client.terminal.text import explained, wrapped
from demon_client.terminal.words import t
from demon_protocol import requests
from demon_protocol.cards import FOUNDATION, STOCK
from demon_protocol.offers import Possible
from demon_protocol.refusal import Refusal
from demon_protocol.views import View

REMARK_S: Final = 4.0
#: Keys pressed ahead of the server's answers. Beyond this, a key is being held down.
MAX_TYPED_AHEAD: Final = 32
_LEFT_BUTTON: Final = 1


class _Typed(NamedTuple):
    act: Callable[[], None]
    reads_view: bool
    #: It is dropped if this action is no longer possible when its turn comes.
    action: str


class Board(Widget, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "turn"),
        Binding("c", "call"),
        Binding("e", "finish"),
        Binding("m", "pick_up"),
        Binding("h", "hint"),
        Binding("z", "undo"),
        Binding("y", "redo"),
        Binding("n", "new_deal"),
        Binding("v", "vote"),
        Binding("p", "pause"),
        # A key handler would overtake the bindings above, and so reorder quick keys.
        *(Binding(key, f"press('{pile}')", show=False) for pile, key in PILE_KEYS.items()),
        Binding("up", "shift(-1)", show=False),
        Binding("down", "shift(1)", show=False),
        Binding("escape", "drop", show=False),
    ]

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.picking = Picking()
        self.spots: dict[tuple[int, int], Spot] = {}
        self._strips: list[Strip] | None = None
        self._remark, self._remark_ends_s = "", 0.0
        self._pressed: Spot | None = None
        self._unanswered: dict[asyncio.Future[Any], requests.Command] = {}
        self._typed: asyncio.Queue[_Typed] = asyncio.Queue(MAX_TYPED_AHEAD)

    def on_mount(self) -> None:
        self.run_worker(self._act_in_order())

    async def plays_answered(self) -> None:
        await self._typed.join()
        if self._unanswered:
            await asyncio.wait(self._unanswered)

    def say(self, remark: str) -> None:
        self._remark, self._remark_ends_s = remark, time.monotonic() + REMARK_S
        self.redraw()

    def redraw(self) -> None:
        self._strips = None
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            canvas = Canvas(*self.size)
            if self.context.client.at_table and "round" in self.context.client.view:
                self._draw(canvas, self.context.client.view)
            self._strips, self.spots = canvas.strips(), canvas.spots
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def _draw(self, canvas: Canvas, view: View) -> None:
        now_ms = self.context.client.now_ms()
        sentence: Sentence | None
        sent = (command for answer, command in self._unanswered.items() if not answer.done())
        if self.context.client.connected and any(type(one) is requests.Turn for one in sent):
            view = after_turn(view)
        if view["table"]["phase"] == "paused":
            paused = t("terminal-paused", mayResume="pause" in self.possible_actions(view))
            row, sentence = canvas.height // 2, Sentence(paused, loud=True)
        else:
            row = draw_board(canvas, view, self.picking, now_ms, self.context.aids)
            remark = Sentence(self._remark) if time.monotonic() < self._remark_ends_s else None
            urgent = commentary.urgent(view, self.picking, now_ms)
            steady = commentary.steady(view, now_ms)
            # Chat must not hide that it is time to call.
            can_call = "hand" in view and view["hand"]["can_call"]
            sentence = urgent or (remark if remark and not can_call else steady)
        if sentence:
            loud = ink(palette.INK, palette.BRASS, bold=True)
            style = loud if sentence.loud else ink(on=palette.FELT_DEEP)
            # The row above shows no card's name, so a long sentence may begin there.
            for above, line in enumerate(reversed(wrapped(sentence.text, canvas.width - 2, 2))):
                canvas.centre(row - above, line, style)

    def possible_actions(self, view: View) -> set[str]:
        table, solo = view["table"], view.get("solo")
        playing = table["phase"] == "playing" and "hand" in view
        possible = {
            **dict.fromkeys(("turn", "pick_up", "press", "shift"), playing),
            # A quick player presses it before the last card of the reserve has landed.
            "call": playing and table["rules"].get("ends") == "call",
            "vote": playing and not solo,
            "hint": playing and solo is not None,
            "undo": playing and solo is not None,
            "redo": playing and solo is not None,
            "finish": playing and solo is not None and solo["can_finish"],
            "new_deal": solo is not None,
            "pause": table["phase"] in ("playing", "paused")
            and (solo is not None or may_pause(view)),
        }
        return {action for action, holds in possible.items() if holds}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "drop":
            return self.picking != Picking()
        if action == "press" and self._can(action):
            return parameters[0] in (FOUNDATION, *own_piles(self.context.client.view))
        return self._can(action)

    def _can(self, action: str) -> bool:
        client = self.context.client
        return client.at_table and action in self.possible_actions(client.view)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.spots.get((event.x, event.y))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, end, self._pressed = self._pressed, self.spots.get((event.x, event.y)), None
        if not self._can("press"):
            return
        if start is None or end is None:
            self.action_drop()
        elif start.pile == STOCK:
            self.action_turn()
        elif start.pile == end.pile:
            if event.button != _LEFT_BUTTON:
                self.action_pick_up()
            self._queue(partial(self._press, start))
        else:
            self._queue(partial(self._drag, start, end))

    def action_press(self, pile: str) -> None:
        self._queue(partial(self._press, Spot(pile)))

    def action_pick_up(self) -> None:
        self._queue(self.picking.arm)

    def action_shift(self, step: int) -> None:
        self._queue(lambda: self.picking.shift(self.context.client.view, step))

    def action_drop(self) -> None:
        self.picking.drop()
        self.redraw()

    def action_turn(self) -> None:
        self._queue_play(requests.Turn)

    def action_call(self) -> None:
        self._queue_play(requests.Call)

    def action_undo(self) -> None:
        self._queue_play(requests.Undo)

    def action_redo(self) -> None:
        self._queue_play(requests.Redo)

    def action_finish(self) -> None:
        self._queue_play(requests.Finish)

    def action_pause(self) -> None:
        self._queue(self._toggle_pause, action="pause")

    def action_new_deal(self) -> None:
        self._queue(partial(self.context.start_flow, new_deal), action="new_deal")

    def action_hint(self) -> None:
        self._queue(partial(self.context.start_flow, hint))

    def action_vote(self) -> None:
        self.context.start_flow(vote)

    def _queue_play(self, play: type[requests.Play]) -> None:
        self._queue(partial(self._send, play(round=self.context.client.round)), reads_view=False)

    def _queue(
        self, act: Callable[[], None], *, reads_view: bool = True, action: str = "press"
    ) -> None:
        if not self.context.client.connected:
            self.say(t("terminal-connection-lost"))
        elif not self._typed.full():
            self._typed.put_nowait(_Typed(act, reads_view, action))

    async def _act_in_order(self) -> None:
        """Runs queued keys in order. A pile's key awaits earlier answers; a turn need not."""
        while True:
            act, reads_view, action = await self._typed.get()
            if self._unanswered and (reads_view or len(self._unanswered) >= MAX_TYPED_AHEAD):
                await asyncio.wait(self._unanswered)
            if self._can(action):
                act()
                self.redraw()
            self._typed.task_done()

    def _toggle_pause(self) -> None:
        self._send(requests.Pause(paused=self.context.client.view["table"]["phase"] != "paused"))

    def _press(self, spot: Spot) -> None:
        outcome = self.picking.press(self.context.client.view, *spot)
        if isinstance(outcome, Possible):
            self._send(requests.Move(round=self.context.client.round, **outcome._asdict()))
        elif outcome:
            self.say(outcome)

    def _drag(self, start: Spot, end: Spot) -> None:
        self.picking.arm()
        self._press(start)
        if self.picking.source and takes_cards(end.pile):
            self._press(Spot(end.pile))
        self.picking.drop()

    def _send(self, command: requests.Command) -> None:
        self.picking.drop()
        self._remark_ends_s = 0
        answer = self.context.client.send(command)
        self._unanswered[answer] = command
        answer.add_done_callback(self._answered)

    def _answered(self, answer: asyncio.Future[Any]) -> None:
        del self._unanswered[answer]
        self.redraw()
        error = None if answer.cancelled() else answer.exception()
        # A lost contest has been told already, with the winner's name.
        if error and not (isinstance(error, Refusal) and error.code == "beaten"):
            self.say(explained(error))

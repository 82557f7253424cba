"""The three kinds of dialog: a menu, a question and a page to read."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Final, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from demon_client.terminal import palette
from demon_client.terminal.text import fitted, plain, sanitised, wrapped
from demon_client.terminal.words import t

Value = TypeVar("Value")

#: A detail that is longer may be cut short beside its label, so it is also shown under the list.
_LONGEST_DETAIL: Final = 48
_FEWEST_ROWS: Final = 3
#: The cells across a dialog, less its frame and a scroll bar.
DIALOG_ROOM: Final = 73


class Entry(NamedTuple, Generic[Value]):
    #: The one key that chooses it, if it has one.
    key: str
    label: str
    value: Value
    detail: str = ""


class Entries(OptionList, Generic[Value]):
    """A list that is chosen from by an entry's key, by the arrows and enter, or by a click."""

    entries: Sequence[Entry[Value]] = ()
    #: The cells that its longest line takes.
    widest = 0

    def show(self, entries: Sequence[Entry[Value]], at: int = 0) -> None:
        self.entries = entries
        width = max((cell_len(sanitised(entry.label)) for entry in entries), default=0)
        lines = [
            Content.assemble(
                (f" {entry.key or ' '}  ", f"bold {palette.BRASS}"),
                fitted(entry.label, width) + "  ",
                plain(entry.detail, palette.ON_FELT_SOFT),
            )
            for entry in entries
        ]
        self.widest = max((line.cell_length for line in lines), default=0)
        self.set_options(lines)
        self.highlighted = at if entries else None

    def on_key(self, event: events.Key) -> None:
        for number, entry in enumerate(self.entries):
            if entry.key == event.character:
                event.stop()
                self.highlighted = number
                self.action_select()
                return


class Dialog(ModalScreen[Value | None]):
    """A modal dialog. Escape, or a click outside, closes it with no answer."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer")]

    def __init__(self, heading: str, notes: Sequence[str] = ()) -> None:
        super().__init__()
        self._heading, self._notes = heading, notes

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as frame:
            frame.border_title = plain(self._heading)
            frame.border_subtitle = t("terminal-escape-closes")
            if self._notes:
                yield Static(Content("\n").join(map(plain, self._notes)), classes="note")
            yield from self.compose_body()

    @abstractmethod
    def compose_body(self) -> ComposeResult: ...

    def action_answer(self, value: Value | None = None) -> None:
        # A second key may arrive before the dialog has gone.
        if self.is_active:
            self.dismiss(value)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_answer()


class Menu(Dialog[Value]):
    def __init__(
        self, heading: str, entries: Sequence[Entry[Value]], notes: Sequence[str] = (), at: int = 0
    ) -> None:
        super().__init__(heading, notes)
        self.list: Entries[Value] = Entries()
        self.list.show(entries, at)
        self._detail = Static(classes="detail")
        details = [entry.detail for entry in entries]
        cut = self.list.widest > DIALOG_ROOM
        self._detail.display = cut or any(len(detail) > _LONGEST_DETAIL for detail in details)
        rows = (len(wrapped(detail, DIALOG_ROOM, most=2)) for detail in details)
        detail_rows = max(rows, default=1)
        self._detail.styles.height = detail_rows
        note_rows = sum(len(wrapped(note, DIALOG_ROOM)) for note in notes)
        #: The frame, and any notes and detail with the gap beside each.
        self._other_rows = 2 + (note_rows + 1) * bool(notes)
        self._other_rows += (detail_rows + 1) * self._detail.display

    def compose_body(self) -> ComposeResult:
        # A list that is too long scrolls, or its last entries and the detail would be hidden.
        self.list.styles.max_height = max(_FEWEST_ROWS, self.app.size.height - self._other_rows)
        yield self.list
        yield self._detail

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._detail.update(plain(self.list.entries[event.option_index].detail))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(self.list.entries[event.option_index].value)


class Question(Dialog[str]):
    def __init__(self, heading: str, notes: Sequence[str], max_length: int, default: str) -> None:
        super().__init__(heading, notes)
        self._max_length, self._usual = max_length, sanitised(default)

    def compose_body(self) -> ComposeResult:
        yield Input(self._usual, max_length=self._max_length, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_answer(event.value.strip() or None)


class Page(Dialog[None]):
    def __init__(self, heading: str, lines: Sequence[Content]) -> None:
        super().__init__(heading)
        self._lines = lines

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(Content("\n").join(self._lines))

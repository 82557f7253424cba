"""The keys that a table's bottom line names, in the player's language."""

from dataclasses import replace
from typing import Final

from rich.cells import cell_len
from textual.binding import ActiveBinding

from demon_client.terminal.words import say
from demon_protocol.phrase import Phrase, Text

#: By action. Where the line is too short, the last of these are left out.
_LABELS: Final = {
    "menu": Phrase("board-menu"),
    "help": Phrase("terminal-does-help"),
    "turn": Phrase("terminal-does-turn"),
    "call": Phrase("terminal-does-call"),
    "finish": Phrase("terminal-does-finish"),
    "ready": Phrase("lobby-ready"),
    "sit": Phrase("race-take-seat"),
    "search": Phrase("race-new-match"),
    "board": Phrase("terminal-does-board"),
    "again": Phrase("challenge-race-again"),
    "start": Phrase("terminal-does-start"),
    "review": Phrase("sheet-review"),
    "set_up": Phrase("terminal-does-set-up"),
    "sheet": Phrase("terminal-does-sheet"),
    "undo": Phrase("terminal-does-undo"),
    "hint": Phrase("solo-hint"),
    "new_deal": Phrase("terminal-does-new-deal"),
    "vote": Phrase("terminal-does-vote"),
    "pause": Phrase("board-pause"),
    "pick_up": Phrase("terminal-does-pick-up"),
    "chat": Phrase("race-chat"),
    "add_bot": Phrase("lobby-add-bot"),
    "redo": Phrase("terminal-does-redo"),
}
_KEY_NAMES: Final[dict[str, Text]] = {
    "space": Phrase("terminal-key-space"),
    "enter": Phrase("terminal-key-enter"),
    "escape": Phrase("terminal-key-escape"),
    "slash": "/",
    "question_mark": "?",
}
#: The footer puts a space on each side of a key, and one after its label.
_PADDING: Final = 3


def labelled(bindings: dict[str, ActiveBinding], width: int) -> dict[str, ActiveBinding]:
    """The bindings, with as many shown as fit. An action is shown by its first key."""
    keys = {active.binding.action: key for key, active in reversed(bindings.items())}
    shown, room = dict(bindings), width + 1
    for action in filter(keys.__contains__, _LABELS):
        key = keys[action]
        name, label = say(_KEY_NAMES.get(key, key)), say(_LABELS[action])
        if (needed := cell_len(name + label) + _PADDING) <= room:
            room -= needed
            binding = replace(shown[key].binding, description=label, key_display=name, show=True)
            shown[key] = shown[key]._replace(binding=binding)
    return shown

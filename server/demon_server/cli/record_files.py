"""Records from files, one at a time, so that memory does not grow with a file's length."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, TextIO

from demon_protocol.refusal import Refusal
from demon_server.rules.options import configure_solo, read_rule_words
from demon_server.rules.records import (
    MAX_NESTING,
    MAX_RECORD_LENGTH,
    BrokenJson,
    IllegalMove,
    NotText,
    Record,
    Told,
    nesting,
    read_json,
    record_from,
)
from demon_server.rules.solvitaire import COLUMNS_KEY

STANDARD_INPUT: Final = "-"

ILLEGAL_STATUS: Final = 1
UNREADABLE_STATUS: Final = 2


class Entry(NamedTuple):
    #: Such as `games.jsonl, line 3`.
    where: str
    #: Or why it cannot be read.
    record: Record | Refusal


def read_told(game: str | None, rule_words: list[str] | None) -> Told | None:
    """What `--game` and `--rule` say, if anything. A mistake in them is refused at once."""
    if game is None and not rule_words:
        return None
    rules = read_rule_words(rule_words or ())
    configure_solo("canfield" if game is None else game, rules)
    return Told(game, rules)


def read_records(paths: Iterable[str], told: Told | None = None) -> Iterator[Entry]:
    """Every record in order. A bad record or file is an entry too, and the reading goes on."""
    for path in paths:
        piped = path == STANDARD_INPUT
        name = "standard input" if piped else path if path.isprintable() else repr(path)
        try:
            source = 0 if piped else path
            with open(source, encoding="utf-8-sig", errors="replace", closefd=not piped) as file:
                yield from _entries(name, file, told)
        except OSError as error:
            yield Entry(name, Refusal("bad_record", f"It cannot be read: {error.strerror}."))


def report_fault(where: str, fault: Refusal, *, as_json: bool) -> int:
    """Prints a bad record's result, so that results stay in step with records. Gives its status."""
    message = f"{where}: {fault.reason}"
    if isinstance(fault, IllegalMove):
        print(json.dumps({"illegal": fault.number, "reason": fault.why}) if as_json else message)
        return ILLEGAL_STATUS
    if as_json:
        print(json.dumps({"error": message}))
    sys.stdout.flush()
    print(message, file=sys.stderr)
    return UNREADABLE_STATUS


def _entries(name: str, file: TextIO, told: Told | None = None) -> Iterator[Entry]:
    line, any_json = 0, False
    for line, text in _texts(file):
        try:
            value = read_json(text)
        except Refusal as refusal:
            further = refusal.line - 1 if isinstance(refusal, BrokenJson) else 0
            yield Entry(f"{name}, line {line + further}", refusal)
            if isinstance(refusal, NotText) and not any_json:
                return  # It is no text file, and every line would say so again.
            continue
        any_json = True
        if isinstance(value, list) and value:
            for number, item in enumerate(value, 1):
                yield _entry(f"{name}, line {line}, item {number}", item, told)
        else:
            yield _entry(f"{name}, line {line}", value, told)
    if not line:
        yield Entry(name, Refusal("bad_record", "There is no record in it."))


def _entry(where: str, value: object, told: Told | None) -> Entry:
    try:
        return Entry(where, record_from(value, told))
    except Refusal as refusal:
        return Entry(where, refusal)


def _texts(file: TextIO) -> Iterator[tuple[int, str]]:
    """Each record's first line number and text, which goes on until its brackets close."""
    held: list[str] = []
    first = depth = length = 0
    for number, line in enumerate(_lines(file), 1):
        if held and _starts_anew(line, held):
            yield first, "".join(held)
            held = []
        if not held:
            if line.isspace() and len(line) <= MAX_RECORD_LENGTH:
                continue
            first, depth, length = number, 0, 0
        if length <= MAX_RECORD_LENGTH:
            held.append(line)
        length += len(line)
        depth += nesting(line)[1]
        if not 0 < depth <= MAX_NESTING:
            yield first, "".join(held)
            held = []
    if held:
        yield first, "".join(held)


def _starts_anew(line: str, held: list[str]) -> bool:
    """Whether a record starts here, though the last was left open, so that it is not lost too."""
    if not line.lstrip().startswith("{"):
        return False
    last = next(text for text in reversed(held) if text is held[0] or not text.isspace())
    if not last.rstrip().endswith((":", ",", "[")):
        return True
    # A value is due here. But one record's inner objects are indented, and hold no cards.
    has_cards = '"deck"' in line or f'"{COLUMNS_KEY}"' in line
    return not held[0].lstrip().startswith("[") and line.startswith("{") and has_cards


def _lines(file: TextIO) -> Iterator[str]:
    """A line that is too long for a record is cut just past the limit."""
    while line := file.readline(MAX_RECORD_LENGTH + 1):
        yield line
        while line and not line.endswith("\n"):
            line = file.readline(MAX_RECORD_LENGTH)

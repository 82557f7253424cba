"""`racing-demon terminal` itself, on a pseudo-terminal."""

import os
import pty
import select
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.support.commands import COMMAND, run


class Tty:
    def __init__(self, process, line):
        self.process, self._line, self._seen = process, line, b""

    def answer(self, words, keys=b""):
        deadline = time.monotonic() + 60
        while words.encode() not in self._seen:
            assert time.monotonic() < deadline, self._seen.decode(errors="replace")
            if select.select([self._line], [], [], 0.1)[0]:
                self._seen += os.read(self._line, 65536)
        self._seen = self._seen.partition(words.encode())[2]
        os.write(self._line, keys)


@contextmanager
def on_a_tty(*arguments):
    line, far_end = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
    try:
        with subprocess.Popen([COMMAND, "terminal", *arguments], env=environment, **streams) as run:
            try:
                yield Tty(run, line)
            finally:
                run.kill()
    finally:
        os.close(line)
        os.close(far_end)


@pytest.mark.long
def test_with_no_link_it_serves_itself_and_keeps_the_game_for_next_time(tmp_path):
    for moves in (0, 1):
        with on_a_tty("--data", tmp_path) as tty:
            tty.answer("Play solo", b"s")
            tty.answer("Canfield     ", b"1")
            tty.answer(f"{moves} move")
            tty.answer("Turn", b" ")
            tty.answer(f"{moves + 1} move", b"\x03")
            tty.answer("\x1b[?1049l")  # The screen is given back.
            assert tty.process.wait(60) == 0


def test_a_bad_link_is_a_plain_error(tmp_path):
    with on_a_tty("ftp://127.0.0.1", "--data", tmp_path) as tty:
        tty.answer("is not a link to a server")
        assert tty.process.wait(60) == 1


def test_without_a_terminal_it_says_so(tmp_path):
    done = run("terminal", "--data", tmp_path)
    assert (done.returncode, "needs a terminal" in done.stderr) == (1, True)

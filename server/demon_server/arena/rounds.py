"""Rounds between entrants, on the simulated clock."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from demon_protocol.languages.encoding import worded
from demon_protocol.refusal import Refusal
from demon_protocol.views import SheetRow, View
from demon_server.arena.contestant import Contestant
from demon_server.arena.entrants import Entrant
from demon_server.arena.replays import save_replay
from demon_server.arena.watchdog import BotFault, Watchdog
from demon_server.bots.player import as_play
from demon_server.bots.view import Choice, Sight
from demon_server.rules.game import Game
from demon_server.rules.moves import steps_for
from demon_server.table.apply import apply
from demon_server.table.decide import decide_play
from demon_server.table.encoding import encode_snapshot
from demon_server.table.events import BotPaced, Commit, Events, Styled
from demon_server.table.race import claims, match
from demon_server.table.simulation import bot_table, play_on
from demon_server.table.state import Table
from demon_server.table.view.bot_view import bot_view, fruitless_ms
from demon_server.table.view.views import public_view


class Contest(NamedTuple):
    """What all the rounds of one command share."""

    game: Game
    #: One for each seat, in order.
    entrants: Sequence[Entrant]
    partners: bool
    seed: int
    timeout_s: float
    #: The folder for replays, if they are wanted.
    replays: Path | None = None

    def new_table(self) -> Table:
        table = bot_table(self.game, [each.level for each in self.entrants], partners=self.partners)
        for seat, entrant in zip(table.seats, self.entrants, strict=True):
            if entrant.style != "plain":
                apply(table, Commit(0, [Styled(seat, entrant.style)]))
        return table

    def play_round(self, table: Table, rng: Random, number: int) -> SheetRow:
        """Deals and plays the round that is to be known by this number. May raise `BotFault`."""
        seated, watchdog = dict(zip(table.seats, self.entrants, strict=True)), Watchdog()
        opening = encode_snapshot(table) if self.replays else b""
        commits = [Commit(table.now, match.deal_round(table, table.now, rng))]
        apply(table, commits[0])

        def play() -> None:
            # The seed also repeats the choices of a bot that uses `random` itself.
            random.seed(table.dealt.seed)
            sitters = {}
            for seat, entrant in seated.items():
                if not entrant.is_usual:
                    own_rng = Random(f"{table.dealt.seed} {seat}")
                    contestant = Contestant(entrant, own_rng, watchdog, self.timeout_s)
                    sitters[seat] = _Sitter(contestant, f"round {number} of --seed {self.seed}")
            for commit in play_on(table, rng, sitters):
                if self.replays:
                    commits.append(commit)

        file = self.replays and self.replays / f"seed-{self.seed}-round-{number}.json"
        try:
            watchdog.run(play)
        except BotFault as fault:
            report = str(fault)
            if file and len(commits) > 1:
                with suppress(BotFault, OSError):  # The bot's fault matters more.
                    save_replay(file, number, opening, [*commits], seated)
                    report += f"\nThe round up to then is saved as {file}."
            raise BotFault(report) from None
        if file:
            save_replay(file, number, opening, commits, seated)
        return table.sheet[-1]


class _Sitter:
    """Plays a contestant's seat at a simulated table."""

    def __init__(self, contestant: Contestant, round_name: str) -> None:
        self._contestant, self._round_name = contestant, round_name

    def first_pause_ms(self) -> int:
        return self._contestant.first_pause_ms()

    def act(self, table: Table, seat: str, now: int) -> Events:
        contestant, team, round_ = self._contestant, table.seats[seat].team, table.dealt
        entrant, seen = contestant.entrant, bot_view(table, seat)
        if entrant.file:
            seen = seen._replace(public_view=partial(_copied_view, table))
        fruitless, touched_at = fruitless_ms(table, team, now), round_.touched_at.get(team, {})
        speed = entrant.pace_ms, entrant.reaction_ms
        look = partial(Sight, seen, now, *speed, fruitless, touched_at, contestant.rng)
        when = f"in seat {seat}, {(now - round_.starts_at) / 1000:.1f} s into {self._round_name}"
        play = as_play(contestant.choose(look, when, partial(_why_not, table, seat)), round_.id)
        events = decide_play(table, seat, play, now, now, None) if play else []
        return [*events, BotPaced(seat, now + contestant.pause_ms())]


def _copied_view(table: Table) -> View:
    """A copy, so that a bot which changes it harms nothing."""
    return worded(public_view(table, {}))


def _why_not(table: Table, seat: str, choice: Choice) -> str | None:
    try:
        if choice == "call":
            claims.call(table, seat, table.now)
        elif choice:
            steps_for(table.dealt.position(table.seats[seat].team), choice)
    except Refusal as refusal:
        return refusal.reason
    except (LookupError, ValueError):  # The rules expect the names of real cards and piles.
        pass
    return None

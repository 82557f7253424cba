"""The commands, and what becomes of their errors. Each command imports its machinery when run."""

import io
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from demon_protocol.refusal import Refusal
from demon_server.cli.admin import admin
from demon_server.cli.arena import arena
from demon_server.cli.bots import bots
from demon_server.cli.deal import deal
from demon_server.cli.games import games
from demon_server.cli.join import join
from demon_server.cli.odds import odds
from demon_server.cli.party import party
from demon_server.cli.play import play
from demon_server.cli.replay import replay
from demon_server.cli.serve import serve
from demon_server.cli.solve import solve
from demon_server.cli.terminal import terminal
from demon_server.cli.winnable import winnable
from demon_server.store.interface import StoreError


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        # Card names hold suit signs, which not every terminal can show.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()  # Here, a closed pipe ends the command quietly.
        except BrokenPipeError:
            raise
        except (Refusal, StoreError, OSError) as error:
            print(f"racing-demon: {error}", file=sys.stderr)
            raise typer.Exit(2) from None


app = typer.Typer(
    cls=_Commands, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)
app.callback(invoke_without_command=True)(play)
app.command()(serve)
app.command()(party)
app.command()(terminal)
app.command()(games)
app.command()(deal)
app.command()(replay)
app.command()(solve)
app.command()(odds)
app.command()(winnable)
app.command()(bots)
app.command()(arena)
app.command()(join)
app.add_typer(admin, name="admin")

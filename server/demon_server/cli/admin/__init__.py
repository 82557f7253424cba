"""`racing-demon admin`: an operator's commands, for a server that may be running."""

import typer

from demon_server.cli.admin import backups, clubs, players, reports, server, site, space, tables

admin = typer.Typer(
    help="Watch and close tables, moderate players, and back up.", no_args_is_help=True
)
admin.add_typer(server.commands)
admin.add_typer(site.commands)
admin.add_typer(tables.commands)
admin.add_typer(clubs.commands)
admin.add_typer(players.commands)
admin.add_typer(reports.commands)
admin.add_typer(space.commands)
admin.add_typer(backups.commands)

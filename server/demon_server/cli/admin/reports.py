"""The `admin` commands that list and close players' reports."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.admin.printing import date, person, shown
from demon_server.cli.options import DataFolder, RedisUrl

if TYPE_CHECKING:
    from demon_protocol.operating import Complaint

commands = typer.Typer()


@commands.command()
def reports(
    context: typer.Context,
    closed: Annotated[bool, typer.Option("--closed", help="List the closed ones.")] = False,
    page: Annotated[int, typer.Option(min=1, max=1000, help="Twenty to a page.")] = 1,
    public_url: Annotated[
        str, typer.Option(envvar="DEMON_PUBLIC_URL", metavar="URL", help="For links to replays.")
    ] = "",
    data: DataFolder = None,
    redis: RedisUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the open reports, the latest first, with their chat."""
    listed = operate(context, "closed-reports" if closed else "reports", "", data, redis, page=page)
    if as_json:
        for report in listed["reports"] if listed["page"] == page else []:
            print(json.dumps(report))
        return
    for report in listed["reports"]:
        _print(report, public_url.rstrip("/"))
    if not listed["total"]:
        print(f"No report is {'closed' if closed else 'open'}.")
    elif listed["pages"] > 1:
        print("Page {page} of {pages}, of {total} reports. See --page.".format(**listed))


@commands.command()
def close_report(
    context: typer.Context,
    report: Annotated[str, typer.Argument(help="An id, from `reports`.")],
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Mark a report as dealt with."""
    print(operate(context, "close-report", report, data, redis))


def _print(report: "Complaint", server: str) -> None:
    place = f"  table {report['table']}" if "table" in report else ""
    print(f"Report {report['id']}  {date(report['at'])}  {report['reason']}{place}")
    print(f"  about  {person(report['about'])}")
    if "named_then" in report:
        print(f"  then   {shown(report['named_then'])}")
    print(f"  by     {person(report['by']) if 'by' in report else 'the server'}")
    if "note" in report:
        print(f"  note   {shown(report['note'])}")
    if "replay" in report:
        print(f"  round  {server}{report['replay']}")
    for line in report["chat"]:
        # Anyone can take another's name, so a mark says whose lines the report is about.
        mark = ">" if line["id"] == report["about"]["id"] else " "
        print(f"  {mark} {line['id']}  {shown(line['name'])}: {shown(line['text'])}")
    print()

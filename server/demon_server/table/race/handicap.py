"""The teams' form at a table, and the allowances that follow from it."""

from collections.abc import Mapping, Sequence

from demon_protocol.views import Figures, SheetRow
from demon_server.rules import allowance
from demon_server.table import events as ev
from demon_server.table.state import Finisher, Table


def give_form(table: Table, forms: Mapping[str, float]) -> ev.Events:
    """Gives seated players their form from earlier matches, by player id. It is safe to repeat.

    A seat that has played in the match under way keeps the form that it began with.
    """
    return [
        ev.FormSet(name, forms[seat.player])
        for name, seat in table.seats.items()
        if seat.player is not None
        and seat.player in forms
        and seat.form != forms[seat.player]
        and (table.between_matches or seat.form is None)
    ]


def allowances(table: Table, teams: Sequence[str]) -> dict[str, int]:
    """What each team would get for a round that was now dealt to these teams."""
    if table.game.handicap == "off":
        return {}
    if table.between_matches:
        return allowance.allowances(teams, _earlier(table), {})
    staying = {seat.team for seat in table.seats.values() if seat.bot or not seat.left}
    totals = {team: total for team, total in table.totals.items() if team in staying}
    return allowance.allowances(
        teams, allowance.forms(_scores(table, table.sheet), _earlier(table)), totals
    )


def with_forms(
    table: Table, sheet: Sequence[SheetRow], finishers: Sequence[Finisher]
) -> tuple[Finisher, ...]:
    """The finishers with the form that they take away. Partners' scores say nothing of either."""
    scores, earlier = _scores(table, sheet), _earlier(table)
    forms, level = allowance.forms(scores, earlier), allowance.table_level(scores, earlier)
    teams = [each.team for each in finishers]
    return tuple(
        each._replace(form=round(forms[each.team] - level, 1))
        if each.team in scores and teams.count(each.team) == 1
        else each
        for each in finishers
    )


def teams_that_played(table: Table, figures: Mapping[str, Figures]) -> set[str]:
    """Only they get an allowance or show their form, or a phone left on the sofa could win."""
    return {
        seat.team
        for name, seat in table.seats.items()
        if name in figures and figures[name]["commands"]
    }


def _scores(table: Table, sheet: Sequence[SheetRow]) -> dict[str, list[int]]:
    scores: dict[str, list[int]] = {}
    for row in sheet:
        played = teams_that_played(table, row["figures"])
        for team, score in row["scores"].items():
            if team in played:
                scores.setdefault(team, []).append(score["score"])
    return scores


def _earlier(table: Table) -> dict[str, float]:
    """By team. Partners start from the form of the better one."""
    earlier: dict[str, float] = {}
    for seat in table.seats.values():
        if seat.form is not None:
            earlier[seat.team] = max(seat.form, earlier.get(seat.team, seat.form))
    return earlier

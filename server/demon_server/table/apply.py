"""Applies a commit to a table. This is the only way in which a table changes."""

from collections.abc import Callable
from typing import Any, Final

from demon_server.table import events as ev
from demon_server.table.effects import plays, rounds, seats, settings, solo
from demon_server.table.state import Table

#: Every kind of event, with its effect.
EFFECTS: Final[dict[type[ev.Event], Callable[[Table, Any], None]]] = {
    ev.Opened: settings.opened,
    ev.RulesSet: settings.rules_set,
    ev.AccessSet: settings.access_set,
    ev.Directed: settings.directed,
    ev.Rated: settings.rated,
    ev.Refereed: settings.refereed,
    ev.AttemptSet: settings.attempt_set,
    ev.Supervised: settings.supervised,
    ev.Closed: settings.closed,
    ev.ClockSet: settings.clock_set,
    ev.Ticked: settings.ticked,
    ev.Admitted: settings.admitted,
    ev.Watched: settings.watched,
    ev.Filed: settings.filed,
    ev.Answered: seats.answered,
    ev.Seated: seats.seated,
    ev.Unseated: seats.unseated,
    ev.Connected: seats.connected,
    ev.Left: seats.left,
    ev.Idled: seats.idled,
    ev.Warned: seats.warned,
    ev.Barred: seats.barred,
    ev.Silenced: settings.silenced,
    ev.WatchersChanged: settings.watchers_changed,
    ev.Renamed: seats.renamed,
    ev.Readied: seats.readied,
    ev.Preferred: seats.preferred,
    ev.Measured: seats.measured,
    ev.Confirmed: seats.confirmed,
    ev.Declared: seats.declared,
    ev.Marked: seats.marked,
    ev.Flagged: seats.flagged,
    ev.Reported: seats.reported,
    ev.Teamed: seats.teamed,
    ev.Handicapped: seats.handicapped,
    ev.BotSet: seats.bot_set,
    ev.Styled: seats.styled,
    ev.FormSet: seats.form_set,
    ev.Dealt: rounds.dealt,
    ev.LengthSet: rounds.length_set,
    ev.AllowancesSet: rounds.allowances_set,
    ev.Cleared: rounds.cleared,
    ev.Began: rounds.began,
    ev.Paused: rounds.paused,
    ev.Resumed: rounds.resumed,
    ev.Scored: rounds.scored,
    ev.Ruled: rounds.ruled,
    ev.Voided: rounds.voided,
    ev.Adjourned: rounds.adjourned,
    ev.MatchWon: rounds.match_won,
    ev.Played: plays.played,
    ev.Claimed: plays.claimed,
    ev.Released: plays.released,
    ev.Lost: plays.lost,
    ev.WentOut: plays.went_out,
    ev.Voted: plays.voted,
    ev.FoundUnstuck: plays.found_unstuck,
    ev.Shifted: plays.shifted,
    ev.BotPaced: plays.bot_paced,
    ev.Did: solo.did,
    ev.Imported: solo.imported,
    ev.Undid: solo.undid,
    ev.Redid: solo.redid,
    ev.Restarted: solo.restarted,
    ev.Exported: solo.exported,
    ev.Restored: solo.restored,
    ev.Helped: solo.helped,
    ev.Conceded: solo.conceded,
    ev.Clocked: solo.clocked,
    ev.SoloEnded: solo.solo_ended,
}


def apply(table: Table, commit: ev.Commit) -> None:
    table.now = commit.at
    table.commits += 1
    for event in commit.events:
        EFFECTS[type(event)](table, event)

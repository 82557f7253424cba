"""What must hold of an evening's log, judged by the real time and by who was really there."""

from collections import Counter
from itertools import pairwise

from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.state import Table

#: Of any one outage or clock step, this much may be taken for play.
LEAK_S = 4.6
#: A silent connection is noticed within 17 s, and its seat is marked 3 s after that.
UNNOTICED_S = 21
#: How long a round's clock may stand still: a tick, and time to get over an interruption.
STALL_S = 12


def check(evening, ended_s):
    """Returns how often each kind of event happened, so that a test can tell what was tried."""
    table, seen = Table(), Counter()
    landed = [*evening.hub.landed_s[evening.code].values(), ended_s]
    dropped_at, heard_at, advanced_s, dealt_at = {}, {}, 0, 0
    for commit, (at_s, next_s) in zip(evening.commits(), pairwise(landed), strict=True):
        if table.code:
            _check_time(evening, table, commit, landed[table.commits - 1], at_s)
        for event in commit.events:
            seen[type(event).__name__] += 1
            if isinstance(event, ev.Dealt) and not table.at_stake:
                _check_deal(table, commit, event, dropped_at, dealt_at)
            elif isinstance(event, ev.Scored):
                _check_vote(table, commit, heard_at)
            elif isinstance(event, ev.Left) and event.left and table.at_stake:
                _check_forfeit(evening, table.seats[event.seat], at_s)
            elif isinstance(event, ev.Barred):
                assert event.player != evening.players[0].id, "The founder was removed."
            elif isinstance(event, ev.Answered | ev.Connected):
                heard_at[event.seat] = commit.at
                if isinstance(event, ev.Connected) and not event.nodes:
                    dropped_at[event.seat] = commit.at
        if commit.at > table.now or table.between_rounds:
            advanced_s = at_s
        if any(isinstance(event, ev.Dealt) for event in commit.events):
            dealt_at = commit.at
        apply(table, commit)
        if table.phase in ("countdown", "playing") and not table.closed:
            _check_progress(evening, table, advanced_s, next_s)
    _check_records(evening)
    return seen


def _overlap_s(spans, from_s, to_s):
    return sum(max(0, min(to_s, end) - max(from_s, start)) for start, end in spans)


def _stays(person):
    """From when to when they were at the table."""
    changes = [*person.presence, (float("inf"), False)]
    return [(start, end) for (start, here), (end, _) in pairwise(changes) if here]


def _playable_s(evening, person, from_s, to_s):
    stays = [(max(from_s, start), min(to_s, end)) for start, end in _stays(person)]
    return sum(b - a - _overlap_s(evening.outages, a, b) for a, b in stays if a < b)


def _check_time(evening, table, commit, from_s, to_s):
    passed_s = (commit.at - table.now) / 1000
    assert passed_s >= 0, "Time ran backwards."
    if table.phase not in ("countdown", "playing") or table.closed:
        return
    up_s = to_s - from_s - _overlap_s(evening.outages, from_s, to_s)
    assert passed_s <= up_s + LEAK_S, "An outage or a clock step counted as play."
    if any(isinstance(event, ev.Played | ev.Shifted | ev.Scored) for event in commit.events):
        # Nobody's connection can time out while a node or its store is down.
        since_s = to_s - UNNOTICED_S - STALL_S
        here = any(_overlap_s(_stays(person), since_s, to_s + 1) for person in evening.players)
        assert here or _overlap_s(evening.outages, since_s, to_s), "Play went on with nobody there."


def _check_progress(evening, table, from_s, to_s):
    for person in evening.players:
        if table.seat_of(person.id) in table.people:
            assert _playable_s(evening, person, from_s, to_s) < STALL_S, "The round froze."


def _check_deal(table, commit, dealt, dropped_at, dealt_at):
    there = {seat.team for seat in table.seats.values() if seat.present or seat.bot}
    assert set(dealt.layouts) == there, "Someone who was away was dealt in."
    if any(isinstance(event, ev.Answered) for event in commit.events):
        return  # The host insisted.
    away = {name: s for name, s in table.seats.items() if s.player and not (s.present or s.left)}
    assert all(commit.at - dropped_at[n] >= 60_000 for n in away), "A deal did not wait for a drop."
    missed = [name for name in away if dropped_at[name] > dealt_at]
    present = sum(seat.present for seat in table.seats.values())
    assert len(missed) < present, "Being ready dealt to a table that was mostly away."


def _check_vote(table, commit, heard_at):
    if table.dealt.out or table.dealt.shifts >= 3:
        return
    for name in table.dealt.figures:
        seat = table.seats[name]
        if seat.player and not seat.left and seat.vote != "end":
            assert commit.at - heard_at[name] >= 20_000, "A vote ended a round without consent."


def _check_forfeit(evening, seat, at_s):
    """The least that a rival has been there for is the minute, less the time to notice a drop."""
    loser = next(person for person in evening.players if person.id == seat.player)
    if seat.present:
        assert seat.warned, "An idle player forfeited with no warning."
    stays = [end for start, end in _stays(loser) if start < at_s - 1]
    since_s = 0 if seat.present else min(at_s, stays[-1])
    rivals = [person for person in evening.players if person is not loser]
    heard_s = sum(_playable_s(evening, rival, since_s, at_s) for rival in rivals)
    assert heard_s > 0, "Someone forfeited with no rival heard from."


def _check_records(evening):
    views = [view for person in evening.players for _, view in person.seen]
    finished = [view for view in views if view["table"]["phase"] == "finished"]
    # A record that changes breaks the later checks too, so it is reported first.
    records = {}
    for view in finished:
        record = {part: view[part] for part in ("result", "standings", "sheet")}
        first = records.setdefault(view["round"]["id"], record)
        assert record == first, "A finished match's record changed."
    for view in finished:
        best, *rest = ranked = view["standings"]
        assert best["team"] == view["table"].get("winner"), "The winner is not first."
        assert all(each["place"] > 1 for each in rest), "The winner is not first."
        order = [(each["left"], -each["total"]) for each in ranked]
        assert order == sorted(order), "The standings are out of order."
        scored = {team for row in view["sheet"] for team in row["scores"]}
        assert scored <= {each["team"] for each in ranked}, "Someone is missing from a result."

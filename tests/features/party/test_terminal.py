"""What the terminal client says of a tournament."""

from demon_client.terminal.screens.party_standings import standings_lines, tournament_step
from demon_client.terminal.screens.status_bar import time_left
from demon_protocol.party import StartTournament
from demon_server.features.clubs.evening import guests, tournament
from demon_server.features.clubs.evening.state import Evening, Result
from demon_server.features.clubs.evening.views import party_view
from demon_server.features.clubs.model.state import Club


def test_it_counts_a_break_down_and_names_everyone_who_shares_the_win():
    party, names = Evening(), {"a": "Ada", "b": "Bo"}
    for player in names:
        guests.admit(party, player, len(party.guests) + 1, 0)
    tournament.start(party, StartTournament(rounds=1, finals=1, break_s=90), [], 0)

    def step(now, **you):
        return tournament_step(party_view(party, Club(), [], {}, names, now) | you)

    assert step(20_000, you=1) == "Round 1 of 1 starts in 1:10."
    party.tournament.results = [dict.fromkeys(names, Result(100, 5))] * 2
    party.tournament.phase, party.tournament.placed = "finished", list(names)
    assert step(0) == "Ada and Bo won the tournament!"
    party.tournament.too_few = True
    assert step(0).endswith("Too few played for it to count.")


def test_namesakes_are_numbered_in_the_standings_and_among_the_winners():
    long = "W" * 32
    party, names = Evening(), {"a": "Ada", "b": "ADA", "c": "Bo", "d": long, "e": long}
    for player in names:
        guests.admit(party, player, len(party.guests) + 1, 0)
    tournament.start(party, StartTournament(rounds=1, finals=1), [], 0)
    party.tournament.results = [dict.fromkeys("ab", Result(100, 5))] * 2
    party.tournament.phase, party.tournament.placed = "finished", list(names)
    view = party_view(party, Club(), [], {}, names, 0)
    shown = [line.plain[4:36].rstrip() for line in standings_lines(view)[1:]]
    assert shown == ["Ada #1", "ADA #2", "Bo", f"{long[:28]}… #4", f"{long[:28]}… #5"]
    assert tournament_step(view) == "Ada #1 and ADA #2 won the tournament!"


def test_the_status_bar_counts_a_deal_down():
    playing = {"phase": "playing", "round_s": 360}
    view = {"table": {"phase": "playing"}, "round": {"starts_at": 5000}}
    assert time_left(playing, view, 75_000) == ["4:50 left"]
    assert time_left(playing | {"phase": "break"}, view, 75_000) == []

"""Every kind of event has an effect and a tag, and a tag that has been stored never changes."""

from demon_server.table import events as ev
from demon_server.table.apply import EFFECTS
from demon_server.table.state import CommandId

FORMAT_1 = """
Opened RulesSet AccessSet Directed Rated Closed Watched Answered Filed Seated Unseated Connected
Left Barred Renamed Readied Preferred Measured Teamed Handicapped BotSet Dealt Cleared Began Paused
Resumed Played Claimed Released Lost WentOut Voted FoundUnstuck Shifted BotPaced Scored MatchWon Did
Imported Undid Redid Helped Clocked SoloEnded
"""
FORMAT_2 = "Supervised ClockSet Ticked Admitted Idled Warned Restarted Exported Restored Conceded"


def test_each_event_has_an_effect_and_a_tag_of_its_own():
    kinds = [kind for kind in vars(ev).values() if hasattr(kind, "tag")]
    assert set(kinds) == set(EFFECTS)
    tags = [vars(kind)["tag"] for kind in kinds]
    assert len(set(tags)) == len(tags)
    assert set(tags) >= {*FORMAT_1.split(), *FORMAT_2.split()}


def test_a_commit_knows_its_answer_wherever_that_stands():
    answer, left = ev.Answered("1", CommandId("instance", 1)), ev.Left("1", left=True)
    for events in ([answer, left], [left, answer]):
        commit = ev.Commit(0, events)
        assert (commit.answer, commit.visible, commit.unseats) == (answer, [left], True)

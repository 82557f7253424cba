"""What the feed says of allowances, and of a match that its host has ruled on."""

import json

from demon_protocol import requests as rq
from demon_server.features.mqtt.payloads import result_payload, scores_payload
from tests.support.scenes import named_room, play_for, score_round, touch_cards


def test_a_voided_round_leaves_the_feed_and_allowances_stand_beside_the_scores():
    room = named_room("nerts handicap=auto", "ann bob")

    def scores():
        fields = json.loads(scores_payload("t", room.table, room.names))
        teams = [(team["score"], team["allowance"], team["total"]) for team in fields["teams"]]
        return fields["round"], fields["adjourned"], teams

    play_for(room, -2, -8)
    room.start()
    assert scores() == (2, False, [(-26, 22, -2), (-26, 32, -8)])
    room.send("ann", rq.Adjourn(round=2))
    assert scores() == (1, True, [(-2, 0, -2), (-8, 0, -8)])
    score_round(touch_cards(room.start()))
    room.send("ann", rq.EndMatch(round=3))
    result = json.loads(result_payload("r", "t", room.table.unfiled_matches[0], room.table))
    assert (result["rounds"], result["ended_early"], result["winner"]) == (2, True, "2")
    assert [(team["total"], team["allowance"]) for team in result["teams"]] == [(-2, 32), (-6, 22)]

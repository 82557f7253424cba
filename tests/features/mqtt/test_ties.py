"""A match whose first place is shared."""

import json

from demon_server.features.mqtt.payloads import result_payload, scores_payload
from tests.support.scenes import tied_deal


def test_no_payload_names_a_sole_winner():
    room = tied_deal()
    table = room.table
    for payload in (
        scores_payload("t", table, room.names),
        result_payload("r", "t", table.unfiled_matches[0], table),
    ):
        fields = json.loads(payload)
        assert (fields["winner"], [team["place"] for team in fields["teams"]]) == (None, [1, 1, 3])

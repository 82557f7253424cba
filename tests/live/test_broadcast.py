import msgpack
import pytest

from demon_protocol.codec import decode_notice, pack
from demon_protocol.patches import patched
from demon_protocol.terse import expand
from demon_server.table.view import views
from tests.support.broadcasts import RULES, played


@pytest.mark.parametrize("rules", RULES)
def test_terse_and_plain_viewers_hear_the_same_and_end_with_the_true_view(rules):
    table, pairs = played(rules)
    for player, (terse, plain) in pairs.items():
        notices = [msgpack.unpackb(data) for data in plain.heard]
        assert [decode_notice(data) for data in terse.heard] == notices
        assert any(type(msgpack.unpackb(data)) is list for data in terse.heard)
        view = notices[0]["view"]
        for notice in notices[1:]:
            view = patched(view, notice.get("patch", {}))
        own = views.private_view(table, player and table.seat_of(player))
        assert view == msgpack.unpackb(pack(views.public_view(table, {}) | own))


def test_a_spectator_is_sent_no_part_of_a_hand():
    _, pairs = played("nerts")
    messages = [msgpack.unpackb(data) for data in pairs[None][0].heard]
    assert {len(message) for message in messages if type(message) is list} == {4}


def test_a_reserve_card_that_is_founded():
    step = [2, 33, 1, 28, [11, 46], [2, 28, 1_800_000_000_000, 5]]
    assert expand([90, 2, 1, [step]]) == {
        "type": "update",
        "seq": 90,
        "patch": {
            "layouts": {"1": {"piles": {"r": [11, ["7S"]]}, "founded": 5}},
            "foundations": {"f3": {"top": "2H", "size": 2, "team": "1", "at": 1_800_000_000_000}},
        },
        "happened": [
            {
                "kind": "carried",
                "seat": "2",
                "team": "1",
                "source": "r",
                "target": "f3",
                "count": 1,
                "card": "2H",
            }
        ],
    }

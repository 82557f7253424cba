from demon_protocol.phrase import Phrase
from demon_server.table.view.frozen import freeze, thaw


def test_a_frozen_view_keeps_its_phrases_and_takes_no_map_for_one():
    view = {"title": Phrase("outer", inner=Phrase("inner", count=2)), "totals": {"": 1}}
    assert thaw(freeze(view)) == view

"""The soak on a Redis that is kept full, at a small size."""

import pytest

from bench.storage.soak import soak


@pytest.mark.long
@pytest.mark.timeout(600)
async def test_play_goes_on_and_histories_stay_whole_while_old_replays_make_room():
    outcome = await soak(megabytes=5, fills=1)
    assert outcome.faults == []
    assert outcome.real_matches > 0

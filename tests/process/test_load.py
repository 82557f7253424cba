from demon_server.process.load import BUSY_SHARE, QUIET_SHARE, Load


def level_after(*shares):
    load = Load()
    for share in shares:
        load.note(share)
    return round(load.level, 2)


def test_the_level_runs_from_a_quiet_share_of_the_cpu_to_a_busy_one():
    shares = (0, QUIET_SHARE, (QUIET_SHARE + BUSY_SHARE) / 2, BUSY_SHARE, 1)
    assert [level_after(*[share] * 40) for share in shares] == [0, 0, 0.5, 1, 1]


def test_one_slow_request_does_not_make_a_quiet_node_wait():
    assert level_after(*[0.02] * 40, 0.3) == 0


def test_a_node_is_quiet_again_a_few_seconds_after_a_rush():
    assert level_after(*[1] * 40, *[0.02] * 12) == 0

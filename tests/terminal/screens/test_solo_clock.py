from demon_client.terminal.screens.solo_clock import SoloClock


def game(round_id=1, **solo):
    return {"table": {"code": "SOLO"}, "round": {"id": round_id}, "solo": solo}


def test_the_clock_waits_for_the_seconds_that_a_crash_took_back():
    clock = SoloClock()
    assert clock.read(game(elapsed_ms=0, running_since=1000), 66_000) == 65_000
    back = game(elapsed_ms=62_000, running_since=70_000)
    assert [clock.read(back, now) for now in (70_000, 72_000, 74_000)] == [65_000, 65_000, 66_000]


def test_a_restart_and_a_new_deal_set_the_clock_back():
    for after in (game(elapsed_ms=0, restarted=True), game(2, elapsed_ms=0)):
        clock = SoloClock()
        assert clock.read(game(elapsed_ms=5000), 0) == 5000
        assert clock.read(after, 0) == 0

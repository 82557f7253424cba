"""The part of the wide timings that judges, which needs no timing."""

from bench.wide.soak import verdict


def test_a_soak_tells_a_slow_leak_from_warming_up():
    warming = [50 + min(visit, 100) / 20 for visit in range(600)]
    assert verdict(warming) == "flat, +0.0"
    assert verdict([mb + visit / 100 for visit, mb in enumerate(warming)]) == "GROWING, +2.0"

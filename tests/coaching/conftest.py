import pytest

from demon_server.solver.coach.hints import advise
from demon_server.solver.grading import try_deal
from tests.support.coaching import SPOILT_DEAL
from tests.support.layouts import dealt, game
from tests.support.servers import GameServer


@pytest.fixture(scope="package")
def server():
    # Any compiling is done here, and not by a worker whose low priority lets others starve it.
    advise(dealt("chameleon"))
    advise(dealt("superior")._replace(recycles=1))
    try_deal(game("canfield"), SPOILT_DEAL)
    with GameServer("--messages-a-second", "10000") as running:
        yield running

import pytest

from demon_server.solver.precompile import compile_all
from tests.support.servers import GameServer


@pytest.fixture(scope="package")
def compiled():
    """Any compiling is done here, and not by a worker whose low priority lets others starve it."""
    compile_all()


@pytest.fixture(scope="package")
def server(compiled):
    with GameServer("--messages-a-second", "10000") as running:
        yield running

import pytest

from demon_server.features.coaching.searches import Searches


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    """After an install, a solo game starts a real worker, for which a fake clock cannot wait."""
    monkeypatch.setattr(Searches, "expect", lambda searches: None)

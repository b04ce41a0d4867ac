import pytest


@pytest.fixture(scope="session")
def player():
    # Imported here, so that collecting the suite does not compile the kernel.
    from jare_engine.ai.player import Player

    return Player()

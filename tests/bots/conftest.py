import pytest

from spades_teach.bots import LEVELS, Bot, warming


@pytest.fixture(scope="session")
def warm():
    """Compile once, in the background, rather than here and there at the same time."""
    assert warming._compiler().wait() == 0
    warming._loader().join()


@pytest.fixture(params=LEVELS)
def any_bot(request, warm):
    return Bot(request.param)


@pytest.fixture(params=LEVELS[1:])
def bot(request, warm):
    """Each level from normal up."""
    return Bot(request.param)

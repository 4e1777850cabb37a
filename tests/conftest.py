import pytest
from hypothesis import HealthCheck, settings

from helpers.support import shared

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=120,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def cases():
    """The folder of small inputs with known answers, which is not part of the project."""
    return shared("cases")


@pytest.fixture
def games():
    """The folder of real games, which is not part of the project."""
    return shared("games")

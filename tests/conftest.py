"""What every test shares, and which tests wait for LONG_TRIALS to be set, as it is in CI."""

from collections import defaultdict

import pytest
from hypothesis import HealthCheck, settings

from helpers.support import RUNS_LONG_TRIALS, shared, trials

FEW_SEEDS = 2
BROWSER_FIXTURES = {"browser", "webkit", "engine"}

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=trials(120),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Skips what is marked long, what drives a browser, and all but a test's first few seeds."""
    if RUNS_LONG_TRIALS:
        return
    first_seeds = defaultdict(list)
    for item in items:
        seed = item.callspec.params.get("seed") if hasattr(item, "callspec") else None
        kept = first_seeds[item.function]
        if seed not in kept and len(kept) < FEW_SEEDS:
            kept.append(seed)
        has_had_enough = seed not in kept
        is_long = item.get_closest_marker("long") or BROWSER_FIXTURES & set(item.fixturenames)
        if has_had_enough or is_long:
            item.add_marker(pytest.mark.skip("a long trial; set LONG_TRIALS=1 to run it"))


@pytest.fixture
def cases():
    """The folder of small inputs with known answers, which is not part of the project."""
    return shared("cases")


@pytest.fixture
def games():
    """The folder of real games, which is not part of the project."""
    return shared("games")

from hypothesis import given, settings

from fuzz import exercise
from helpers.dealer import seeds
from helpers.support import trials


@settings(max_examples=trials(400))
@given(seeds)
def test_a_mangled_record_raises_nothing_and_loses_nothing(seed):
    exercise(seed)

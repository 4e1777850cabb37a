"""A Result is held against every legal way to fill in the cards that nobody recorded."""

from random import Random

import pytest

from helpers.dealer import deal
from helpers.support import codes, whist

# North's H7 is the best trump, and nobody else can keep a trump for the second trick.
ENDING = '[Deal "N:.27.. ..73. .6..6 8.4.."] [Trump "H"] [Play "N"]\n$'


@pytest.mark.parametrize(
    ("play", "result", "found"),
    [
        ("N: x x x x\nN: x D7 x x", "NS 2", []),
        ("N: x x x x\nN: x D7 x x", "NS 1", ["wrong-result"]),
        # Whether North leads the two or the seven, South's six or that seven wins.
        ("N: x x x x\n*", "NS 0", ["wrong-result"]),
        ("N: x x x x\n*", "NS 1", []),
    ],
)
def test_an_ending(play, result, found):
    assert codes(whist(ENDING.replace("$", f'{play}\n[Result "{result}"]'))) == found


@pytest.mark.parametrize("seed", range(40))
def test_hiding_cards_never_makes_the_true_result_wrong(seed):
    hand, random = deal(seed), Random(seed)
    for _ in range(random.choice([2, 6, 15, 40])):
        hand.put(random.randrange(12), random.randrange(4), "-")
    assert codes(hand.text(random.choice(["leaders", "columns"]))) == []

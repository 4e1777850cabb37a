"""The claims of alternatives, held against best play."""

import json
from random import Random

import pytest

from helpers import lines, minimax
from helpers.support import invoke, whist

FINESSE = '[Trump "H"] [Deal "N:AQ.2.. 98..3. 32..2. K7..A."] [Play "S"]\n'


def claims_in(text):
    result = invoke("review", "-", "--format", "json", stdin=text)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["deals"][0]["claims"]


@pytest.mark.parametrize("seed", range(30))
def test_each_claim_in_an_ending_agrees_with_the_plain_minimax(seed):
    random, expected = Random(seed), []
    referee, tags = lines.ending(3, random)

    def alternatives_at(now):
        plays, claimed = lines.sketch(now, random), random.randint(0, 3)
        books = lines.best_along(now, plays, lines.ns_at_best_play) - referee.books["NS"]
        expected.append((now, plays, books, books == claimed))
        return f"({' '.join(plays)} = NS {claimed})"

    found = claims_in(f"{tags}\n{lines.played_out(referee, random, alternatives_at)}\n")
    assert [(each["plays"], each["best"]["NS"], each["holds"]) for each in found] == [
        each[1:] for each in expected
    ]
    for claim, (now, plays, books, _) in zip(found, expected, strict=True):
        for play, card in zip([*plays, *["x"] * 12], claim["best_play"], strict=False):
            assert card in now.legal_moves() and play in (card, "x", lines.word_for_suit(card, now))
            now = minimax.after(now, card)
        assert (now.phase, now.books["NS"] - referee.books["NS"]) == ("over", books)


@pytest.mark.parametrize(
    ("standing", "taken", "line", "holds"),
    [
        ("NS 2 EW 0", "NS 6 EW 4", "SQ = wins the game", True),
        ("NS 2 EW 0", "NS 6 EW 4", "SA = wins the game", False),
        ("NS 2 EW 0", "NS 6 EW 4", "spades = wins the game", True),
        ("NS 2 EW 0", "NS 6 EW 4", "SA = loses the game", False),
        ("NS 2 EW 0", "NS 6 EW 4", "SA = saves the game", True),
        ("NS 0 EW 4", "NS 4 EW 6", "SA = loses the game", True),
        ("NS 0 EW 4", "NS 4 EW 6", "SA = saves the game", False),
        ("NS 0 EW 4", "NS 4 EW 6", "SQ = saves the game", True),
        ("?", "NS 4 EW 6", "SQ = saves the game", None),
    ],
)
def test_a_claim_about_the_game(standing, taken, line, holds):
    text = whist(f'[Standing "{standing}"] [Taken "{taken}"] {FINESSE}S: S2 S7 * ({line})')
    assert [each["holds"] for each in claims_in(text)] == [holds]


def test_a_claim_about_the_game_is_said_of_the_side_that_plays_its_first_card():
    text = whist(
        f'[Standing "NS 2 EW 0"] [Taken "NS 6 EW 4"] {FINESSE}S: S2 (S3 S7 (SK = loses the game)) *'
    )
    assert [each["holds"] for each in claims_in(text)] == [True]


def test_a_claim_that_fails_gets_the_figure_and_the_play_that_beats_it():
    text = whist(f'[Taken "NS 4 EW 6"] {FINESSE}S: S2 S7 * (x = NS 2)')
    said = " ".join(invoke("review", "-", stdin=text).stdout.split())
    assert (
        "(x = NS 2) The claim fails. At best play the books go NS 3 EW 0, as after 1. SQ S8 2."
        in said
    )
    marked = invoke("review", "-", "--annotate", stdin=text).stdout
    assert "{whistfmt: The claim fails." in marked
    assert invoke("review", "-", "--annotate", stdin=marked).stdout == marked


def test_a_nested_claim_is_said_of_whoever_has_its_first_play_at_best_play():
    # West could duck, but does best to take the ace, and so leads to the last trick.
    tags = '[Standing "NS 0 EW 4"] [Taken "NS 6 EW 5"] [Trump "NT"] [Play "S"]'
    text = whist(f'[Deal "N:K.2.. 4.3.. 3.4.. A2..."] {tags} * (S3 x x x x (x = wins the game))')
    assert [each["holds"] for each in claims_in(text)] == [True]

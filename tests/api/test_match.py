import pickle
import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

import whistfmt
from whistfmt import Match, Position

from helpers.dealer import random_rules, seeds
from helpers.referee import left_of
from helpers.support import FAULTY, ROOT, invoke, trials

# Each seat holds one whole suit, so whoever has the trumps takes all 13 books.
SUITS = {"N": "AKQJT98765432...", "E": ".AKQJT98765432..", "S": "..AKQJT98765432.", "W": None}


def played_out(position, random=None):
    while position.phase != "over":
        legal = position.legal_moves()
        others = [card for card in position.hands[position.turn] if card not in legal]
        if random and position.phase == "play" and others and random.random() < 0.02:
            position.play(random.choice(others), renege=True)
        else:
            position.play(random.choice(legal) if random and random.random() < 0.6 else legal[0])
    return position


def one_suit_each(trump, rules=None, dealer="W"):
    return played_out(Position("Whist", rules, dealer=dealer, hands=SUITS, trump=trump))


@settings(max_examples=trials(60))
@given(seeds)
def test_a_matchs_log_is_legal_and_scores_as_its_rows_said(seed):
    random = Random(seed)
    game = random.choice(["Whist", "Bid Whist"])
    match = Match(game, random_rules(game, random), seed=seed, players={"N": "my bot"})
    finished = [played_out(match.deal(), random) for _ in range(5)]
    rows = list(map(match.add, finished))
    record = match.record()
    assert whistfmt.validate(record) == []
    assert whistfmt.score(record)["deals"] == rows
    assert list(whistfmt.positions(record)) == finished


def test_the_seed_gives_the_deals_and_the_deal_passes_to_the_left():
    def deals(seed):
        match = Match("bid whist", seed=seed)
        return [match.deal() for _ in range(5)]

    assert deals(1) == deals(1) != deals(2)
    dealers = [position.dealer for position in deals(1)]
    assert dealers[1:] == list(map(left_of, dealers[:-1]))


def test_any_finished_position_is_scored_by_the_matchs_own_rules():
    match = Match("Whist", "long target=21")
    rows = [match.add(one_suit_each(trump, dealer=dealer)) for trump, dealer in ("SW", "HW", "DS")]
    # Seven odd tricks, and four honours.
    assert [row["total"] for row in rows] == [
        {"NS": 11, "EW": 0},
        {"NS": 11, "EW": 11},
        {"NS": 22, "EW": 11},
    ]
    assert [row["dealer"] for row in rows] == ["W", "W", "S"]
    assert (rows[-1]["game_winner"], match.deal().dealer) == ("NS", "W")
    assert whistfmt.validate(match.record()) == []
    assert whistfmt.score(match.record())["deals"] == rows


def test_trumps_rotate_with_each_deal_and_fall_back_in_step_after_one_is_left_out():
    match = Match("Whist", "trumps=H,C,D")
    first, second, _, fourth = (played_out(match.deal()) for _ in range(4))
    assert [match.add(each)["trump"] for each in (first, second)] == ["H", "C"]
    with pytest.raises(ValueError, match="the rotation makes it diamonds"):
        match.add(fourth)
    assert match.add(played_out(match.deal()))["trump"] == "D"


def test_a_deal_that_is_added_no_longer_follows_its_position():
    match, position = Match("Whist"), one_suit_each("S")
    match.add(position)
    record = match.record()
    position.undo()
    assert pickle.loads(pickle.dumps(match)).record() == record


@pytest.mark.parametrize(
    ("match", "position", "words"),
    [
        (Match("Bid Whist"), one_suit_each("S"), "this match is Bid Whist, and the deal is Whist"),
        (Match("Whist"), one_suit_each("S").view("N"), "not a View"),
        (Match("Whist"), next(whistfmt.positions(whistfmt.load(FAULTY[0]))).copy(), "played DT"),
        (Match("Whist"), None, "takes a finished Position"),
        (Match("Whist"), Match("Whist").deal(), "the deal is not over"),
        (Match("Whist", "trumps=H,C"), one_suit_each("S"), "the rotation makes it hearts"),
        (Match("Bid Whist", "jokers=1"), played_out(Match("Bid Whist").deal()), "LJ is not in"),
        (Match("Bid Whist", "min-bid=4"), played_out(Match("Bid Whist").deal()), "from 4 to 7"),
    ],
)
def test_a_deal_that_does_not_belong_is_refused_and_changes_nothing(match, position, words):
    with pytest.raises(ValueError, match=words):
        match.add(position)
    assert len(match.record()) == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "Solo Whist"}, 'Game must be Whist or Bid Whist, not "Solo Whist"'),
        ({"game": "Whist", "rules": {"target": 7}}, "rules must be text"),
        ({"game": ""}, "game must be Whist or Bid Whist"),
        ({"game": "Whist", "rules": "jokers=1"}, "jokers belongs to Bid Whist"),
        ({"game": "Whist", "players": {"NS": "us"}}, "must be N, E, S or W"),
        ({"game": "Whist", "players": {"N": "two\nlines"}}, "one line"),
        ({"game": "Whist", "players": {"N": "two\rlines"}}, "one line"),
    ],
)
def test_a_wrong_argument_is_refused_at_once(arguments, words):
    with pytest.raises(ValueError, match=words):
        Match(**arguments)


@pytest.mark.parametrize("game", ["whist", "bid-whist"])
def test_the_example_bot_beats_chance_and_its_log_is_legal(game, tmp_path):
    command = [sys.executable, ROOT / "examples" / "bot.py", "--deals", "30", "--game", game]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "60 deals in 1 file: no faults" in invoke("validate", tmp_path / "bot.whist").stdout
    record = whistfmt.load(tmp_path / "bot.whist")
    hands = [deal["hands"] for deal in whistfmt.to_data(record)["deals"]]
    assert hands[:30] == hands[30:]
    books = [row["books"] for row in whistfmt.score(record)["deals"]]
    lead = sum(each["NS"] - each["EW"] for each in books[:30])
    lead += sum(each["EW"] - each["NS"] for each in books[30:])
    assert lead > 0
    assert re.search(r"margin of (\S+)", printed)[1] == f"{lead / 60:+.2f}"

"""Which move a question asks for, and what its page holds."""

import re
from html import unescape

import pytest

from helpers.support import BID_HANDS, KITTY, bid_whist, invoke, whist, whist_play

DEAL = f"""[Dealer "W"] [Deal "{BID_HANDS}"] [Kitty "{KITTY}"]
[Auction "N"] <call>
4Up <second call> Pass Pass Pass <contract>
[Contract "4 Uptown Spades"] <discard>
[Discard "C4 C3 C2 D5 D3 D2"] <lead>
[Play "N"]
1. N: SA <reply> BJ S9 S6 <next lead>
2. E: HK H8 H5 HA <continuation>
* (SK) (SQ)"""


def quiz(text, *options):
    return invoke("quiz", "-", "-o", "-", *options, stdin=text)


def parts(text, *options):
    """The words of the questions, and those of the answers."""
    result = quiz(text, *options)
    assert result.exit_code == 0, result.stderr
    page = result.stdout.partition("<main>")[2].partition("</main>")[0]
    page = re.sub("</?span[^>]*>", "", page)
    halves = re.split('<section id="answers"', page)
    return [" ".join(unescape(re.sub("<[^>]*>", " ", half)).split()) for half in halves]


def asked_at(place):
    return bid_whist(re.sub("<.*?>", "", DEAL.replace(f"<{place}>", "{Q: Well?}")))


@pytest.mark.parametrize(
    ("place", "task", "answer"),
    [
        ("call", "North, and are to call", "4 uptown"),
        ("second call", "East, and are to call", "Pass"),
        ("contract", "North, and are to name the contract", "4 Uptown Spades"),
        ("discard", "North, and are to discard", "♣4, ♣3, ♣2, ♦5, ♦3 and ♦2"),
        ("lead", "North, and are to lead", "♠A"),
        ("reply", "East, and are to play", "the big joker"),
        ("next lead", "East, and are to lead", "♥K"),
        ("continuation", "North, and are to lead", "♠K Not the answer: ♠Q"),
    ],
)
def test_a_question_is_for_the_move_that_follows_it(place, task, answer):
    question, answers = parts(asked_at(place))
    assert (f"You are {task}." in question, f"The answer: {answer}" in answers) == (True, True)


def test_a_question_shows_only_what_its_seat_has_seen():
    question, _ = parts(asked_at("reply"))
    assert set(re.findall(r"[♠♥♦♣]\w+", question)) == {
        "♠A",
        *(f"{suit}{rank}" for suit in "♥♦♣" for rank in "KQJ"),
        *("♥4", "♦4"),
    }
    assert "Spades" not in parts(asked_at("contract"))[0].partition("Well?")[0]


def test_the_answers_have_their_comments_and_a_question_may_stand_in_an_alternative():
    play = (
        "1. N: SA {Q: Which?} ST {Low.} (SQ? {High.} S7 {Q: And West?} S4 {The lowest.}) S7 S4\n*"
    )
    question, answers = parts(whist_play(play))
    assert "The answer: ♠10 Low. Not the answer: ♠Q High." in answers
    assert "And West? You are West" in question and "The answer: ♠4 The lowest." in answers
    assert not any(word in question for word in ("Low.", "High.", "lowest"))


@pytest.mark.parametrize(
    ("cards", "right"),
    [
        ("ST (SJ) (SQ!)", ["ST", "SQ"]),
        ("ST? (SJ) (SQ!)", ["SQ"]),
        ("ST? (SJ)", ["ST"]),
        ("ST? (spades!) (SJ?)", ["SQ"]),
    ],
)
def test_marks_say_which_answers_are_right(cards, right):
    page = quiz(whist_play(f"1. N: SA {{Q: Which?}} {cards} S7 S4\n*")).stdout
    assert re.findall(r'class="reply right" data-moves="(.*?)"', page) == right


def test_a_question_before_a_tricks_first_card_asks_for_its_lead():
    assert "The answer: ♠K" in parts(whist_play("1. N: SA ST S7 S4\n2. N: {Q: Now?} SK *"))[1]


def test_with_review_every_card_gets_its_value():
    tags = '[Taken "NS 4 EW 6"] [Trump "H"] [Deal "N:AQ.2.. 98..3. 32..2. K7..A."] [Play "S"]'
    question, answers = parts(whist(f"{tags} S: S2 S7 {{Q: Which?}} SQ *"), "--review")
    assert "♠Q: NS end with 7 books. ♠A: NS end with 6 books." in answers
    assert "end with" not in question


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (whist_play("1. N: SA ST *"), 2, "asks no question"),
        (
            whist_play("1. N: SA ST {Q: Next?}\n*"),
            1,
            '"Next?" cannot be set: the record gives no move',
        ),
        (whist_play("1. N: SA {Q: Next?} - S7 S4\n*"), 1, "does not give the card that follows"),
        (whist('[Trump "S"] [Play "N"] SA {Q: Next?} S2 S3 S4 *'), 1, "does not give East's hand"),
        (whist_play("1. N: SA {Q: Next?} ^R H2 *"), 1, "its answer is not a legal move"),
        (whist_play("1. N: SA {Q: Next?} ST (S9) *"), 1, "its deal has an error"),
        (asked_at("discard").replace("[Discard", "[Note"), 1, "does not give the discards"),
        (re.sub(r".Contract.*|.Play(?s:.*)", "", asked_at("contract")), 1, "the whole contract"),
        ("{Q: Loose?}\n\n" + whist_play("1. N: SA *"), 1, "outside any deal"),
    ],
)
def test_a_question_that_cannot_be_set_is_never_left_out_in_silence(text, status, words):
    result = quiz(text)
    assert (result.exit_code, words in result.stderr, result.stdout) == (status, True, "")


def test_a_quiz_replaces_only_a_quiz(tmp_path):
    (record := tmp_path / "a.whist").write_text(asked_at("lead"))
    page = tmp_path / "a.html"
    assert [invoke("quiz", record, "-o", page).exit_code for _ in range(2)] == [0, 0]
    assert "it is a quiz, not a replay page" in invoke("replay", record, "--html", page).stderr

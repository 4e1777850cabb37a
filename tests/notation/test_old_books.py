"""The spelling of old books."""

import pytest

import whistfmt

from helpers.dealer import deal
from helpers.support import (
    HANDS,
    canonical,
    codes,
    faults,
    figures,
    only,
    under,
    whist,
    whist_play,
    winners,
)

ENDING = "N:...9432 ...AQJ5 8...K87 97..9.6"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('[Dealer "Z"] [Play "a"]', '[Dealer "W"] [Play "N"]'),
        (f'[Deal "A{HANDS[1:]}"]', f'[Deal "{HANDS}"]'),
        ('[Standing "A-B 3, YZ love"]', '[Standing "NS 3 EW 0"]'),
        ('[Standing "love all"]', '[Standing "NS 0 EW 0"]'),
        ('[Standing "four all"]', '[Standing "NS 4 EW 4"]'),
        ('[Result "NS 3 by cards"]', '[Result "NS 9"]'),
        ('[Result "YZ two by cards"] [Score "YZ 2 by cards"]', '[Result "EW 8"] [Score "EW 2"]'),
        ('[Rules "english"] [Honours "AB 2 by honours"]', '[Rules "english"] [Honours "NS 2"]'),
        ('[TurnUp "Knv♠"]', '[TurnUp "SJ"]'),
        (
            '[Trump "S"] [Play "A"]\nA: ♣Ace Kg♣ QnC ckn\nA: x X ♡Knv -\n*',
            '[Trump "S"] [Play "N"]\nN: CA CK CQ CJ\nN: - - HJ -\n*',
        ),
        (
            '[Trump "S"] [Play "N"]\nN: CA ? CK\n*',
            '[Trump "S"] [Play "N"]\nN: CA? CK\n*',
        ),
        (
            '[Trump "S"] [Play "A"]\nTrick  Z  A  Y  B\nTrick 1. CJ CA CK CQ\n\nZ A Y B\n*',
            '[Trump "S"] [Columns "W"] [Play "N"]\nCJ CA CK CQ\n*',
        ),
        (
            '[Trump "S"] [Play "N"]\nWest, North, East, South\nCJ CA CK CQ\n*',
            '[Trump "S"] [Columns "W"] [Play "N"]\nCJ CA CK CQ\n*',
        ),
    ],
)
def test_a_books_spelling_is_written_as_ours(typed, meant):
    assert codes(whist(typed)) == []
    assert canonical(whist(typed)) == canonical(whist(meant))


def test_lil_is_the_little_joker():
    assert '[Kitty "LJ SA"]' in canonical('[Game "Bid Whist"] [Kitty "lil SAce"]')


def test_a_team_or_player_with_a_letter_for_a_name_keeps_it():
    assert figures(whist('[East "B"] [Dealer "B"]'), "dealer") == ["E"]


@pytest.mark.parametrize(
    "hands",
    [
        '[Deal "?"]\nA: ♣ 9, 4, 3, 2\nY: ♣ Ace, Qn., Knv., 5\nB: ♣ Kg, 8, 7  ♠ 8\nZ: 9♠ 7♠ 6♣ 9♢',
        '[Deal ""]\n\nN: C 9432\n\n  East: clubs A Q J 5\nW: ♠97♦9♣6\nS: S8 H - D none CK 8 7',
        '[Deal "?"]\nN: ...9432\nE: ...AQJ5 S: 8...K87\nW: 97..9.6',
        '[Deal "A: ♣9432; Y: ♣AQJ5; B: ♣K87 ♠8; Z: ♦9 ♠9 7 C6"]',
    ],
)
def test_hands_one_seat_at_a_time(hands):
    text = whist(f'{hands}\n[Trump "S"]')
    assert codes(text) == []
    assert canonical(text) == canonical(whist(f'[Deal "{ENDING}"] [Trump "S"]'))


def test_a_seat_that_is_left_out_is_unknown_and_comments_are_kept():
    text = whist('[Taken "?"] [Deal "?"]\nB: ♠ 10 8 ; the dealer\nZ: ♥ 10 2 {guarded}')
    assert '[Deal "S:T8... .T2.. - -"] ; the dealer\n{guarded}' in canonical(text)


@pytest.mark.parametrize(
    ("lines", "words", "at"),
    [
        ("A: ♣ 9 4\nY: ♣ Ace Qx\nB: ♣ 8 7", '"Qx" in Deal is not a card, a suit', "Y:"),
        ("A: ♣ 9 4\nN: ♣ 8 7", "North two hands", "N:"),
        ("A: 9♣ 4", "the 4 in Deal has no suit", "A:"),
    ],
)
def test_a_faulty_hand_is_pointed_at(lines, words, at):
    text = whist(f'[Deal "?"]\n{lines}')
    fault = only(text)
    assert (words in fault.message, under(text, fault)[:2]) == (True, at)
    assert codes(canonical(text)) == ["bad-value"]


def test_a_semicolon_between_suits_is_warned_of():
    assert codes(whist('[Taken "?"] [Deal "?"]\nA: ♠ Ace; ♥ Kg')) == ["doubtful-reading"]


def test_a_comment_on_a_later_deal_of_one_line_is_not():
    first = '[Hand "1"] [Taken "?"] [Deal "?"]\nA: ♠ Ace\n\n'
    assert codes(whist(first + '[Hand "2"] [Taken "?"] [Deal "N: SA"] ; SK')) == []


def test_a_letter_that_would_mean_two_seats_in_one_deal_is_warned_of():
    text = whist('[East "B"] [Taken "?"] [Deal "A: SA B: SK"] [Trump "S"] [Play "B"]')
    assert "read here as East, but in Deal and the play it is South" in only(text).message


def test_a_heading_must_run_clockwise():
    assert "clockwise" in only(whist_play("A B Y Z\nSA S7 ST S4\n*")).message


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("without", [(), ("Deal",)])
def test_rows_as_played_are_legal_once_the_record_says_so(seed, without):
    hand = deal(seed)
    lines = hand.text("leaders", without).splitlines()
    text = "\n".join(
        line.split(": ")[1] if line[0].isdigit() and ": " in line else line for line in lines
    )
    assert '[Columns "played"]' in only(text).hint
    text += '\n[Columns "played"]'
    assert (codes(text), winners(text)) == ([], "".join(hand.winners))
    assert codes(whistfmt.dumps(whistfmt.loads(text), format="yaml"), format="yaml") == []


def test_after_an_unknown_card_the_hands_show_who_led_or_else_a_warning_asks():
    tricks = "H4 x H9 H6\nD4 DA D8 D6\nD2 D9\n*"
    text = whist_play(tricks, tags='[TurnUp "C2"] [Columns "played"]')
    assert (codes(text), winners(text)[:2]) == ([], "ES")
    bare = whist(f'[Trump "C"] [Columns "played"] [Play "N"]\n{tricks}')
    assert [(each.code, each.trick) for each in faults(bare)] == [("doubtful-reading", 2)]


def test_the_shared_cases(cases):
    texts = {path.stem: path.read_text("utf-8") for path in (cases / "books").iterdir()}
    assert [codes(texts[name]) for name in ("cavendish-endings", "lead-out-of-turn")] == [[], []]
    assert (codes(texts["as-printed"]), figures(texts["as-printed"], "game_winner")) == ([], ["EW"])
    assert '[Columns "played"]' in only(texts["rows-as-played"]).hint
    assert codes(texts["rows-as-played"] + '[Columns "played"]') == []


@pytest.mark.parametrize("broken", ["[Deal ]", "[Deal ?]", '[Deal "?"'])
@pytest.mark.parametrize("line", ["SA S2 S3 S4", "*", "N E S W"])
def test_a_broken_deal_tag_in_the_play_is_one_error_and_the_play_goes_on(broken, line):
    assert codes(whist(f'[Trump "S"] [Play "N"]\n{broken}\n{line}\n*'.replace("*\n*", "*"))) == [
        "syntax"
    ]

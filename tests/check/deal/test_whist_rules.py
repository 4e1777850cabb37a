import pytest

from helpers.support import HANDS, codes, figures, only, sheet, under, whist, whist_play, winners

SPADES = "N: SA ST S7 S4\nN: SK SJ S8 S5\n"


def test_the_best_card_of_the_suit_led_wins_and_leads():
    text = whist_play("N: H4 HA H9 H6\nE: D4 DA D8 D6\nS: C4 CK C8 C6\n*")
    assert (codes(text), winners(text)) == ([], "ESW")


def test_the_highest_trump_beats_the_suit_led():
    text = whist_play(
        SPADES + "N: S2 SQ S9 S6\nE: D4 D2 D8 DJ\nN: S3 C6 C4 HA\n*".replace("HA", "H8")
    )
    assert (codes(text), winners(text)) == ([], "NNENE")


def test_at_no_trump_a_card_of_another_suit_never_wins():
    tricks = SPADES + "N: S2 SQ S9 S6\nE: D4 D2 D8 DJ\nN: S3 HA DA CA\n*"
    assert winners(whist_play(tricks, tags='[Trump "NT"]')) == "NNENN"


def test_columns_stay_with_their_seats_whoever_leads():
    text = whist_play("H4 HA H9 H6\nD6 D4 DA D8\n*")
    assert (codes(text), winners(text)) == ([], "ES")


def test_the_columns_tag_names_the_first_column():
    text = whist_play("H6 H4 HA H9\nD8 D6 D4 DA\n*", tags='[TurnUp "C2"] [Columns "W"]')
    assert (codes(text), winners(text)) == ([], "ES")


@pytest.mark.parametrize(
    ("tricks", "code", "at", "words"),
    [
        (
            "N: SA H2 S7 S4\n*",
            "renege",
            "H2",
            "East played H2 to a spade lead while holding SQ, SJ and ST",
        ),
        ("N: SA ^R ST S7 S4\n*", "false-renege", "ST", "it follows suit"),
        ("N: ^R SA ST S7 S4\n*", "false-renege", "SA", "no suit had been led"),
        ("N: SA S6 S7 S4\n*", "card-not-held", "S6", "West's card"),
        ("N: SA BJ S7 S4\n*", "card-not-held", "BJ", "not in this game's pack"),
        (SPADES + "N: S2 ST S9 S6\n*", "card-not-held", "ST S9", "already played it in trick 1"),
        ("N: SA ST S7 S4\nE: HA H9 H6 H4\n*", "wrong-leader", "E:", "North won trick 1 with SA"),
        ("E: HA H9 H6 H4\n*", "wrong-leader", "E:", "the first lead is North's"),
        ("N: SA ST S7\nN: SK SJ S8 S5\n*", "bad-value", "N: SA", "trick 1 has 3 cards"),
        ("N: SA ST S7 S4 S5\n*", "bad-value", "N: SA", "trick 1 has 5 cards"),
        ("SA ST\n*", "bad-value", "SA", "trick 1 has 2 cards"),
        ("N: SA ST S1 S4\n*", "bad-value", "S1", '"S1" is not a card'),
        ("N: SAST S7 S4\n*", "bad-value", "SAST", "is not a card"),
        ("1. N: S A S T S 7 S 4\n*", "bad-value", "S A", "is not a card"),
        ("2. N: SA ST S7 S4\n*", "bad-value", "2.", "numbered 2"),
        ("N: SA ST S7 S4", "unfinished-play", "N: SA", "1 trick of 13"),
        ('N: SA ST S7 S4\n*\n[Result "NS 0"]', "wrong-result", "[Result", "only 1 to 13"),
    ],
)
def test_faults_in_the_play(tricks, code, at, words):
    text = whist_play(tricks)
    fault = only(text)
    assert (fault.code, under(text, fault)[: len(at)]) == (code, at)
    assert words in fault.message


def test_a_mark_on_a_seat_that_was_void_is_false():
    text = whist_play(SPADES + "N: S2 SQ S9 S6\nE: D4 D2 D8 DJ\nN: S3 ^R H2 D3 H8\n*")
    assert "East had no spades" in only(text).message


def test_a_reneged_trick_stands_as_played():
    text = whist_play("N: SA ^R C6 S7 S4\nE: HA H9 H6 H4\n*")
    assert (codes(text), winners(text)) == ([], "EE")


@pytest.mark.parametrize(
    "ending", ["N: SA ST\n*", "N: SA ST *", "SA ST - -\n*", "N: SA ST S7 S4 *"]
)
def test_the_play_may_stop_inside_a_trick(ending):
    text = whist_play(ending + '\n[Result "NS 9"]')
    assert (codes(text), figures(text, "books")) == ([], [(9, 4)])


def test_a_claim_with_no_result_is_legal_and_has_no_score():
    text = whist_play(SPADES + "*")
    assert (codes(text), figures(text, "points")) == ([], [None])


def test_the_dealers_left_leads():
    text = whist_play("E: HA H9 H6 H4\n*").replace('Play "N"', 'Play "E"')
    fault = only(text)
    assert (fault.code, under(text, fault)) == ("wrong-leader", '[Play "E"]')


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        (HANDS.replace("N:AK32", "N:AQ32"), "SQ is dealt twice, to North and East; nobody has SK"),
        (HANDS.replace("N:AK32", "N:AK3"), "North has 12 cards, not 13; nobody has S2"),
        (HANDS.replace("N:AK32", "N:AK3").replace("QJT.", "QJT2."), "East has 14 cards"),
        (HANDS + ".B", "BJ is not in this game's pack"),
    ],
)
def test_the_hands_must_be_the_pack(hands, words):
    fault = only(whist_play("N: SA ST S7 S4\n*", hands=hands))
    assert fault.code == "wrong-pack"
    assert words in fault.message


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ('[TurnUp "C2"] [Trump "clubs"]', []),
        ('[TurnUp "C4"]', ["wrong-trump"]),
        ('[TurnUp "C2"] [Trump "H"]', ["wrong-trump"]),
        ('[TurnUp "C2"] [Trump "NT"]', ["wrong-trump"]),
        ('[TurnUp "BJ"]', ["wrong-trump"]),
        ("", ["missing-tag"]),
        ('[Trump "?"]', ["missing-tag"]),
        ('[Trump "X"]', ["bad-value"]),
        ('[Trump "C"] [Kitty "SA"]', ["bad-value"]),
    ],
)
def test_the_turn_up_is_the_dealers_and_sets_trumps(tags, expected):
    assert codes(whist_play(SPADES + "*", tags=tags)) == expected


def test_play_needs_a_first_leader():
    assert codes(whist('[Trump "S"] [Play "?"]\nSA ST S7 S4\n*')) == ["missing-tag"]
    assert codes(whist('[Trump "S"] [Play "?"]\nN: SA ST S7 S4\n*')) == []


def test_trumps_rotate_from_the_first_deal_and_wait_for_a_misdeal():
    deals = sheet("", '[Void "misdeal"]', '[Trump "C"]', '[Trump "NT"]', '[Trump "H"]')
    assert codes(whist(deals, "trumps=H,C,NT")) == []
    assert figures(whist(deals, "trumps=H,C,NT"), "trump") == ["H", None, "C", "NT", "H"]
    assert codes(whist(deals, "trumps=H,D,NT")) == ["wrong-trump"]


def test_the_rotation_decides_the_tricks():
    tricks = "N: SA ^R C6 S7 S4\n*"
    assert winners(whist_play(tricks, "trumps=C,H", tags="")) == "E"
    assert winners(whist_play(tricks, "trumps=H,C", tags="")) == "N"


@pytest.mark.parametrize(
    ("dealers", "middle", "expected"),
    [
        ("WNE", "", []),
        ("WEE", "", ["wrong-dealer"]),
        ("WES", "", ["wrong-dealer"]),
        ("WNN", "", ["wrong-dealer"]),
        ("WNN", '[Void "misdeal"]', []),
        ("WNE", '[Void "misdeal"]', []),
        ("WNS", '[Void "misdeal"]', ["wrong-dealer"]),
        ("WSW", '[Standing "NS 0"]', []),
    ],
)
def test_the_deal_passes_to_the_left(dealers, middle, expected):
    deals = [f'[Dealer "{seat}"] {middle * (n == 1)}' for n, seat in enumerate(dealers)]
    assert codes(whist(sheet(*deals))) == expected


def test_the_cards_of_a_void_deal_are_not_checked():
    text = whist_play('N: SA SA XX\n[Void "misdeal"]', hands="N:A... - - -")
    assert (codes(text), figures(text, "total")) == ([], [(0, 0)])

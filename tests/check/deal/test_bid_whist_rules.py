import pytest

import whistfmt

from helpers.support import (
    BID_HANDS,
    HANDS,
    KITTY,
    bid_play,
    bid_whist,
    codes,
    figures,
    only,
    under,
    winners,
)


def auction(calls, rules=None, tags=""):
    return bid_whist(f'[Dealer "W"]\n[Auction "N"]\n{calls}\n{tags}', rules)


@pytest.mark.parametrize(
    ("calls", "rules", "declarer"),
    [
        ("3Up 4Down 5Up 7NT", None, "W"),
        ("4Up 4NT Pass Pass", None, "E"),
        ("4NT Pass 5Down Pass", None, "S"),
        ("Pass Pass Pass 3Down", None, "W"),
        ("4Up 4Down 4NT Pass", "low-beats-high=yes", "S"),
        ("1Up Pass Pass Pass", "min-bid=1", "N"),
    ],
)
def test_the_highest_bid_declares(calls, rules, declarer):
    text = auction(calls, rules)
    assert (codes(text), figures(text, "declarer")) == ([], [declarer])


@pytest.mark.parametrize(
    ("calls", "rules", "at"),
    [
        ("4Up 4Down Pass Pass", None, "4Down"),
        ("4Down 4Up Pass Pass", None, "4Up"),
        ("4Down 4Up Pass Pass", "low-beats-high=yes", "4Up"),
        ("4NT Pass 4NT! Pass", None, "4NT!"),
        ("4NT 4Down Pass Pass", "low-beats-high=yes", "4Down"),
        ("5Up 4NT Pass Pass", None, "4NT"),
        ("2Up Pass Pass 3Up", None, "2Up"),
        ("3Up Pass Pass 4Up", "min-bid=4", "3Up"),
        ("8Up Pass Pass Pass", None, "8Up"),
        ("Pass Pass Pass P", None, "P"),
        ("4Up Pass P", None, "P"),
        ("4Up Pass Pass Pass 5Up", None, "5Up"),
    ],
)
def test_illegal_bids(calls, rules, at):
    text = auction(calls, rules)
    fault = only(text)
    assert (fault.code, under(text, fault).split()[0]) == ("illegal-bid", at)


def test_the_dealers_left_calls_first():
    assert codes(auction("4Up Pass Pass Pass").replace('Auction "N"', 'Auction "E"')) == [
        "illegal-bid"
    ]


def test_four_passes_may_throw_the_deal_in():
    text = auction("Pass Pass Pass Pass", "all-pass=redeal", '[Contract "Pass"]')
    assert codes(text) == []
    assert [figures(text, name) for name in ("books", "points", "total")] == [
        [None],
        [None],
        [(0, 0)],
    ]
    assert codes(text + '[Result "NS 7"]') == ["wrong-result"]


@pytest.mark.parametrize(("call", "meant"), [("4D", "4Down"), ("4h", "4Up")])
def test_a_bid_that_could_name_a_suit_is_refused(call, meant):
    fault = only(auction(f"{call} Pass Pass Pass", tags='[Declarer "N"] [Contract "4 S"]'))
    assert fault.code == "bad-value"
    assert meant in fault.hint


@pytest.mark.parametrize(
    ("winning", "tags", "expected"),
    [
        ("4Down", '[Declarer "E"] [Contract "4 Downtown Spades"]', []),
        ("4Down", '[Declarer "EW"] [Contract "4S"]', []),
        ("4NT", '[Contract "4 NT Downtown"]', []),
        ("4Down", '[Declarer "W"]', ["wrong-contract"]),
        ("4Down", '[Declarer "NS"]', ["wrong-contract"]),
        ("4Down", '[Contract "5 Downtown Spades"]', ["wrong-contract"]),
        ("4Down", '[Contract "4 Uptown Spades"]', ["wrong-contract"]),
        ("4Down", '[Contract "4 NT Downtown"]', ["wrong-contract"]),
        ("4NT", '[Contract "4 Uptown Spades"]', ["wrong-contract"]),
        ("4Down", '[Contract "Pass"]', ["wrong-contract"]),
    ],
)
def test_the_contract_is_the_winning_bid(winning, tags, expected):
    assert codes(auction(f"Pass {winning} Pass Pass", tags=tags)) == expected


def test_a_score_sheet_keeps_to_the_lowest_bid():
    assert codes(bid_whist('[Contract "3 Up"]', "min-bid=4")) == ["illegal-bid"]


@pytest.mark.parametrize(
    ("contract", "tricks", "expected"),
    [
        ("4 Up Spades", "N: H2 HK H8 H5", "E"),
        ("4 Down Spades", "N: H2 HK H8 H5", "N"),
        ("4 Down Spades", "N: H3 H4 H8 H5\nN: HA HK HT H7", "NN"),
        ("4 Down Spades", "N: SA BJ LJ S6", "E"),
        ("4 Up Hearts", "N: HA H4 LJ H5", "S"),
        ("4 Up Hearts", "N: SA BJ S9 S6", "E"),
        ("4 Up Hearts", "N: SA H4 S9 S6\nE: BJ H8 H5 HA", "EE"),
        ("4 NT Up", "N: S2 BJ S9 S6", "S"),
        ("4 NT Down", "N: S2 BJ S9 S6", "N"),
        ("4 NT Up", "N: H2 HK H8 H5\nE: BJ C8 C5 SA", "ES"),
        ("4 NT Up", "N: H2 HK H8 H5\nE: BJ LJ D6 D2", "EW"),
    ],
)
def test_who_wins(contract, tricks, expected):
    text = bid_play(contract, tricks + "\n*")
    assert (codes(text), winners(text)) == ([], expected)


@pytest.mark.parametrize(
    ("contract", "tricks", "rules", "expected"),
    [
        ("4 Up Spades", "N: SA H4 S9 S6", None, ["renege"]),  # East's only spade is a joker
        ("4 Up Spades", "N: HA BJ H8 H5", None, ["renege"]),
        ("4 Up Spades", "N: H2 HK H8 H5\nE: BJ S9 H6 S2", None, ["renege"]),
        ("4 NT Up", "N: HA BJ H8 H5", None, ["renege"]),
        ("4 NT Up", "N: HA BJ H8 H5", "nt-jokers=any-time", []),
        ("4 NT Up", "N: HA ^R BJ H8 H5", "nt-jokers=any-time", ["false-renege"]),
        ("4 NT Up", "N: SA H4 S9 S6", None, []),
        ("4 NT Up", "N: SA H4 S9 S6", "nt-jokers=first-void", ["renege"]),
        ("4 NT Up", "N: SA BJ S9 S6", "nt-jokers=first-void", []),
        ("4 NT Up", "N: H2 HK H8 H5\nE: BJ C8 D6 SA", None, ["renege"]),
    ],
)
def test_following_suit_with_jokers(contract, tricks, rules, expected):
    assert codes(bid_play(contract, tricks + "\n*", rules)) == expected


def test_the_declarer_leads_unless_the_rules_say_the_dealers_left():
    def play(trick, rules):
        return bid_play("4 Up Spades", f'{trick}\n*\n[Dealer "N"]', rules)

    assert codes(play("N: HA H4 H8 H5", None)) == []
    assert codes(play("E: H4 H8 H5 HA", None)) == ["wrong-leader"]
    assert codes(play("E: H4 H8 H5 HA", "first-lead=eldest")) == []
    assert codes(play("N: HA H4 H8 H5", "first-lead=eldest")) == ["wrong-leader"]


def test_the_declarer_may_keep_the_kitty_and_cannot_play_a_discard():
    tricks = "N: CA CJ C8 C5\n*"
    assert codes(bid_play("4 Up Spades", tricks, discard="H2 H3 D2 D3 C2 C3")) == []
    assert "discarded" in only(bid_play("4 Up Spades", tricks)).message


@pytest.mark.parametrize("discard", ["S5 D5 CA C4 C3", "S5 D5 CA C4 C3 C3", "S5 D5 CA C4 C3 CK"])
def test_bad_discards(discard):
    assert codes(bid_play("4 Up Spades", "N: HA H4 H8 H5\n*", discard=discard)) == ["bad-discard"]


def test_the_discards_are_the_declarers_first_book():
    text = bid_play("4 Up Spades", 'N: H2 HK H8 H5\n*\n[Result "$"]')
    assert codes(text.replace("$", "NS 1")) == []
    assert codes(text.replace("$", "NS 0")) == ["wrong-result"]


@pytest.mark.parametrize("contract", ["4 Spades", "4 Uptown", "4 NT", "?"])
def test_play_needs_the_trump_and_the_direction(contract):
    assert codes(bid_play(contract, "N: HA H4 H8 H5\n*")) == ["missing-tag"]


@pytest.mark.parametrize(
    ("hands", "kitty", "rules"),
    [
        (BID_HANDS, KITTY, None),
        (BID_HANDS.replace("JT9.T98.T9.T98.L", "JT95.T98.T9.T98"), KITTY[3:], "jokers=1"),
        (
            BID_HANDS.replace("JT9.T98.T9.T98.L", "JT95.T98.T9.T98").replace("4.KQJ.B", "54.KQJ"),
            KITTY[6:],
            "jokers=0",
        ),
        (HANDS, "?", "kitty=no"),
        (HANDS, "?", "straight"),
    ],
)
def test_the_pack_goes_by_the_rules(hands, kitty, rules):
    deal = f'[Deal "{hands}"] [Kitty "{kitty}"]'
    assert codes(bid_whist(deal, rules)) == []
    assert codes(bid_whist(deal, None if rules else "jokers=1")) == ["wrong-pack"]


def test_a_discard_that_matches_a_short_kitty_is_no_second_fault():
    assert codes(bid_play("4 Up Spades", "*").replace(KITTY, KITTY[3:])) == ["wrong-pack"]


def test_with_no_kitty_there_are_thirteen_tricks_and_no_free_book():
    deal = f'[Deal "{HANDS}"] [Declarer "N"] [Contract "3 Up S"] [Play "N"]\nH4 HA H9 H6\n*\n'
    text = bid_whist(deal + '[Result "NS 0"]', "straight")
    assert codes(text) == []
    assert len(whistfmt.steps(whistfmt.loads(text))[0].hands["N"]) == 13
    assert codes(text + '[Kitty "SA"]') == ["wrong-pack"]
    assert codes(text + '[Discard "SA"]') == ["bad-discard"]

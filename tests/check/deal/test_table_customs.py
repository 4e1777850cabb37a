"""The house rules of Bid Whist that change the auction, the kitty and the cards."""

from random import Random

import pytest
from hypothesis import given

import whistfmt
from whistfmt import IllegalMove, Position

from helpers.dealer import SEATS, Hand, random_rules, seeds, thinned
from helpers.support import (
    BID_HANDS,
    KITTY,
    bid,
    bid_play,
    bid_whist,
    canonical,
    codes,
    faults,
    figures,
    invoke,
    only,
    scored,
    sheet,
    whist,
    whist_play,
    winners,
)


def auction(calls, rules=None, more=""):
    return bid_whist(f'[Dealer "W"] [Auction "N"]\n{calls}\n{more}', rules)


def position(rules, *moves):
    """North calls first. East has the big joker, and South the little one."""
    hands = dict(zip(SEATS, BID_HANDS[2:].split(), strict=True))
    table = Position("Bid Whist", rules, dealer="W", hands=hands)
    for move in moves:
        table.play(move)
    return table


def north_bids(call):
    return call, "Pass", "Pass", "Pass"


def steps(text, seat=None):
    return whistfmt.steps(whistfmt.loads(text), seat=seat)


def test_under_equal_bids_only_a_higher_number_outbids():
    assert codes(auction("4Up 4NT Pass Pass")) == []
    assert codes(auction("4Up 4NT Pass Pass", "bids=equal")) == ["illegal-bid"]
    assert codes(auction("4NT 5Up Pass Pass", "bids=equal")) == []


def test_under_numbers_the_declarer_names_any_contract():
    text = auction("4 Pass 5 Pass", "bids=numbers", '[Contract "5 NT Downtown"]')
    assert (codes(text), figures(text, "declarer")) == ([], ["S"])
    assert codes(auction("4Down Pass Pass Pass", "bids=numbers")) == ["illegal-bid"]
    assert position("bids=numbers", "5").legal_moves() == ["Pass", "6", "7"]
    assert len(position("bids=numbers", *north_bids("4"), *KITTY.split()).legal_moves()) == 10
    assert [step.text for step in steps(text)][1] == "North bids 4."


@pytest.mark.parametrize(
    ("rules", "written"), [("north-east", "4"), ("bids=numbrs", "4"), ("jokers=1", "4Up")]
)
def test_a_bare_number_is_written_as_one_where_it_may_not_be_uptown(rules, written):
    text = auction("four Pass Pass Pass", rules)
    assert f"\n{written} Pass" in canonical(text)
    assert canonical(
        whistfmt.dumps(whistfmt.loads(text), format="json"), format="json"
    ) == canonical(text)


def test_only_the_dealer_may_match_a_bid():
    for calls in ("4Up Pass Pass 4Up", "4Up Pass Pass 4Down"):
        text = auction(calls, "dealer-matches=yes")
        assert (codes(text), figures(text, "declarer")) == ([], ["W"])
    for calls in ("4Up Pass 4Up Pass", "4NT Pass Pass 4Up"):
        assert codes(auction(calls, "dealer-matches=yes")) == ["illegal-bid"]


@pytest.mark.parametrize("trump", ["spades", "NT"])
def test_with_aces_bad_the_two_is_best_and_the_ace_worst(trump):
    trick = "N: HA HK HT H7\n*"
    assert winners(bid_play(f"4 low {trump}", trick, "aces-bad=yes")) == "N"
    text = bid_play(f"4 low {trump} aces bad", trick, "aces-bad=yes")
    assert (codes(text), winners(text)) == ([], "W")
    assert canonical(
        whistfmt.dumps(whistfmt.loads(text), format="yaml"), format="yaml"
    ) == canonical(text)
    assert codes(bid_play(f"4 high {trump} aces bad", trick, "aces-bad=yes")) == ["bad-value"]


def test_the_deuce_is_a_trump_under_the_jokers_and_no_spade():
    led = "N: S2 HK HT H7\n*"
    assert (
        codes(bid_play("4 up H", led, "deuce=yes")),
        winners(bid_play("4 up H", led, "deuce=yes")),
    ) == ([], "N")
    assert winners(bid_play("4 up H", "N: S2 HK LJ H7\n*", "deuce=yes")) == "S"
    assert winners(bid_play("4 up S", "N: S2 BJ SJ S8\n*", "deuce=yes")) == "E"
    assert winners(bid_play("4 up NT", "N: S2 HK SJ S8\n*", "deuce=yes")) == "S"
    revoke = only(bid_play("4 up H", "N: H2 HK HT H7\nE: HQ H9 H6 S3\n*", "deuce=yes"))
    assert (revoke.code, "S2 is a trump" in revoke.message) == ("renege", True)
    shown = invoke("replay", "-", "--trick", "1", stdin=bid_play("4 up H", led, "deuce=yes"))
    assert "S2 HA H3 H2  DA" in shown.output


def test_the_kitty_goes_with_the_first_trick():
    lost = 'N: H2 HK H8 H5\n*\n[Result "EW 13"]'
    assert codes(bid_play("4 up S", lost)) == ["wrong-result"]
    text = bid_play("4 up S", lost, "kitty-book=first-trick")
    assert codes(text) == []
    assert next(step.books for step in steps(text) if step.kind == "trick") == {"NS": 0, "EW": 2}
    assert codes(text.replace("EW 13", "NS 12")) == ["wrong-result"]


def test_all_thirteen_books_are_a_boston_whatever_the_bid():
    def outcome(rules, more=""):
        text = bid_whist(bid("NS", "4 Up", "13" if not more else "10", more), rules)
        return figures(text, "points")[0], figures(text, "boston")[0]

    assert outcome(None) == ((7, 0), False)
    assert outcome("boston-needs=books") == ((28, 0), True)
    assert outcome("boston-needs=books", '[Renege "EW"]') == ((28, 0), True)
    assert outcome("boston-needs=books", '[Renege "EW none"]') == ((4, 0), False)


def test_the_contract_may_be_named_before_the_kitty_is_seen():
    table = position("name-trump=before-kitty", *north_bids("4Up"))
    assert (table.phase, len(table.hands["N"]), table.view("N").kitty) == (
        "contract",
        12,
        (None,) * 6,
    )
    table.play("spades")
    assert (table.phase, set(table.view("N").kitty)) == ("discard", set(KITTY.split()))
    told = steps(bid_play("4 up S", "N: SA BJ SJ S8\n*", "name-trump=before-kitty"))
    assert [step.kind for step in told[1:4]] == ["contract", "kitty", "discard"]
    assert (told[3].turn, told[3].text.endswith("North leads.")) == ("N", True)


@pytest.mark.parametrize(
    ("sport", "call", "contract", "is_seen"),
    [
        ("no", "4Up", "4 up S", False),
        ("trumps", "4Up", "4 up S", True),
        ("trumps", "4NT", "4 up NT", False),
        ("always", "4NT", "4 up NT", True),
    ],
)
def test_a_sported_kitty_is_seen_by_every_seat(sport, call, contract, is_seen):
    assert position(f"sport={sport}", call).view("E").kitty == (None,) * 6
    assert all(position(f"sport={sport}", *north_bids(call)).view("E").kitty) == is_seen
    first, taken, discarded, *_ = steps(bid_play(contract, "", f"sport={sport}"), seat="E")
    assert (any(first.kitty), any(discarded.discards)) == (False, False)
    assert (all(taken.kitty), "CA" in taken.text) == (is_seen, is_seen)


def exchanging(tricks, swaps=None, rules="nt-jokers=exchange", contract="4 NT up"):
    text = bid_play(contract, f"{tricks}\n*", rules)
    return text.replace("[Play", f'[Exchange "{swaps}"]\n[Play') if swaps else text


def test_jokers_are_swapped_for_discards_in_turn_after_the_contract():
    table = position("nt-jokers=exchange", *north_bids("4NT"), *KITTY.split(), "uptown")
    assert (table.phase, table.turn) == ("exchange", "E")
    assert sorted(table.legal_moves()) == sorted(f"BJ {card}" for card in KITTY.split())
    table.play("big 5♠")
    for wrong in ("LJ S5", "BJ D5", "LJ SA", "D5", "D5 LJ"):
        with pytest.raises(IllegalMove):
            table.play(wrong)
    table.play("LJ CA")
    assert (table.phase, table.moves[-2:], table.view("W").moves[-2:]) == (
        "play",
        ("BJ S5", "LJ CA"),
        (None, None),
    )
    assert ("S5" in table.hands["E"], "BJ" in table.hands["E"], table.discards) == (
        True,
        False,
        tuple(KITTY.split()),
    )


@pytest.mark.parametrize(
    ("tricks", "swaps", "found"),
    [
        ("N: SA S5 SJ S8", "E BJ S5; S LJ CA", []),
        ("N: SA S5 SJ S8", None, []),
        ("N: SA H4 SJ S8", None, []),
        ("N: SA H4 SJ S8", "E BJ S5", ["renege"]),
        ("N: SA S5 SJ S8", "E BJ D5", ["card-not-held"]),
        ("N: SA BJ SJ S8", None, ["card-not-held"]),
        ("N: SA S5 SJ S8\nN: SK C2 ST S7", None, ["card-not-held"]),
        ("N: DA DK DT D5", None, ["card-not-held"]),
        ("N: HA HK HT H7", "W BJ S5", ["bad-discard"]),
        ("N: HA HK HT H7", "E BJ SA", ["bad-discard"]),
        ("N: HA HK HT H7", "E BJ S5; S LJ S5", ["bad-discard"]),
    ],
)
def test_the_exchange_is_checked_or_else_known_from_the_play(tricks, swaps, found):
    assert codes(exchanging(tricks, swaps)) == found


def test_the_declarer_must_discard_a_joker_at_no_trump():
    text = exchanging("").replace('Declarer "N"', 'Declarer "E"')
    assert "East keeps BJ" in only(text).message
    table = position("nt-jokers=exchange", "Pass", "4NT", "Pass", "Pass", *KITTY.split()[:5])
    assert table.legal_moves() == ["BJ"]


def test_only_the_seat_itself_is_told_what_it_swapped():
    text = exchanging("N: SA S5 SJ S8")
    assert [step.text for step in steps(text) if step.kind == "exchange"] == [
        "East swaps BJ for S5.",
        "South swaps LJ for one of the discards. North leads.",
    ]
    told = next(step for step in steps(text, seat="W") if step.kind == "exchange")
    assert told.text == "East swaps a joker for one of the discards."


@pytest.mark.parametrize("game", [whist, bid_whist])
@pytest.mark.parametrize("name", ["Exchange", "Taken"])
def test_other_text_in_a_newly_listed_tag_is_kept_with_a_warning(game, name):
    text = game(f'[{name} "at the club"] [Score "NS 5"]')
    assert [(each.code, each.severity) for each in faults(text)] == [("bad-value", "warning")]
    assert figures(text, "points") == [(5, 0)]
    data = whistfmt.to_data(whistfmt.loads(text))
    assert data["deals"][0]["tags"] == {name: "at the club"}
    assert whistfmt.dumps(whistfmt.from_data(data)) == canonical(text)


def test_north_east():
    rows = sheet(
        bid("NS", "1 NT low aces bad", "13"),
        bid("EW", "7 up S", "12"),
        '[Contract "Pass"]',
        bid("NS", "2 up H", "13"),
    )
    text = bid_whist(rows, "north-east")
    assert (codes(text), figures(text, "total")) == ([], [(7, 0), (14, 0), (14, 0), (21, 0)])
    assert figures(text, "game_winner")[-1] == "NS"
    assert "floor            off" in invoke("rules", "bid-whist", "north-east").output


@pytest.mark.parametrize(
    "rules",
    [
        "bids=numbers sport=trumps",
        "bids=numbers nt-jokers=exchange",
        "north-east name-trump=after-kitty sport=trumps",
        "bids=equal low-beats-high=yes",
    ],
)
def test_rules_that_contradict_each_other(rules):
    assert codes(bid_whist('[Hand "1"]', rules)) == ["bad-rules"]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (auction("4Up Pass Pass 4Up"), "dealer-matches=yes"),
        (auction("4 Pass Pass Pass", None, '[Contract "4 low hearts"]'), "bids=numbers"),
        (auction("4Up 4NT Pass Pass", "bids=equal"), "bids=ranked"),
        (bid_play("4 low S aces bad", ""), "aces-bad=yes"),
        (bid_play("4 up H", "N: S2 HK HT H7\n*"), "deuce=yes"),
        (bid_play("4 up NT", "N: HA BJ HT H7\n*"), "nt-jokers=any-time"),
        (exchanging("N: SA S5 SJ S8", rules=None), "nt-jokers=exchange"),
        (exchanging("", "E BJ S5", rules=None), "nt-jokers=exchange"),
        (
            bid_play("4 up S", "E: HK HT H7 H2\n*").replace("[Deal", '[Dealer "N"] [Deal'),
            "first-lead=eldest",
        ),
        (bid_whist(bid("NS", "4 Up", "NS 0")), "kitty-book=first-trick"),
        (bid_whist(bid("NS", "4 Up", "13", '[Score "NS 28"]')), "boston-needs=books"),
        (bid_whist(bid("NS", "7 Up", "13", '[Score "NS 14"]')), "boston=14"),
        (bid_whist(bid("NS", "4 NT", "10", '[Total "NS 4"]')), "nt-double=no"),
        (bid_whist(bid("NS", "4 Up", "9", '[Score "EW 4"]')), "set=defenders-gain"),
        (
            bid_whist(sheet(bid("NS", "4 NT", "10"), bid("NS", "4 Up", "10", '[Total "NS 12"]'))),
            "target=",
        ),
        (whist('[Result "NS 7"] [Renege "EW"] [Score "NS 3"]'), "renege=2"),
    ],
    ids=lambda each: each[-22:],
)
def test_the_hint_names_the_rule_under_which_a_fault_would_vanish(text, rule):
    assert {fault.hint.count(rule) for fault in faults(text)} == {1}


def test_no_rule_is_named_for_a_fault_that_none_excuses():
    assert "house rule" not in only(auction("5Up 4Up Pass Pass")).hint
    assert "house rule" not in only(bid_play("4 up H", "N: DA HK DT D7\n*")).hint


@pytest.mark.parametrize(("losers", "value"), [(0, 7), (4, 3)])
def test_a_game_to_seven_is_worth_seven_less_the_losers_score(losers, value):
    text = whist(f'[Standing "NS 5 EW {losers}"] [Result "NS 11"]', "american")
    assert scored(text)["matches"][0]["games"][0]["value"] == value
    assert f"worth {value} points" in invoke("score", "-", stdin=text).output


@pytest.mark.parametrize(
    ("tricks", "found", "won"),
    [
        ("N: SA ST S7 S4\nE: ^L HA H9 H6 H4", [], "NE"),
        ("SA ST S7 S4\nH4 ^L HA H9 H6", [], "NE"),
        ("E: ^L HA H9 H6 H4\nE: HK HT H7 H5", [], "EE"),
        ("H4 ^L HA H9 H6", [], "E"),
        ("N: SA ST S7 S4\nN: ^L SK SJ S8 S5", ["wrong-leader"], "NN"),
        ("N: ^L SA ST S7 S4", ["wrong-leader"], "N"),
        ("N: SA ^L ST S7 S4", ["wrong-leader"], "N"),
        ("SA ST S7 S4\nD6 ^L HA H9 H6", ["renege"], "NE"),
    ],
)
def test_a_lead_out_of_turn_that_stood(tricks, found, won):
    text = whist_play(f"{tricks}\n*")
    assert (codes(text), winners(text)) == (found, won)
    as_json = whistfmt.dumps(whistfmt.loads(text), format="json")
    assert canonical(as_json, format="json") == canonical(text)
    assert canonical(text).count("^L") == 1


def test_a_misplaced_mark_is_put_down_to_its_own_card():
    assert "East's card is marked" in only(whist_play("N: SA ^L ST S7 S4\n*")).message


def test_a_position_follows_a_lead_out_of_turn_and_a_match_writes_it():
    (table,) = whistfmt.positions(whistfmt.loads(whist_play("N: SA ST S7 S4\nE: ^L HA\n*")))
    assert (table.trick, table.undo(), table.turn) == ({"E": "HA"}, "HA", "N")
    table.play("^L HK")
    while table.turn:
        table.play(table.legal_moves()[0])
    match = whistfmt.Match("Whist")
    match.add(table)
    assert whistfmt.validate(match.record()) == []
    assert "E: ^L HK" in whistfmt.dumps(match.record())


def played_at_random(seed):
    """A deal under random rules, as a hand that can be thinned."""
    random = Random(seed)
    rules = random_rules("Bid Whist", random)
    if seed % 2:
        rules = random.choice(["nt-jokers=exchange", "north-east jokers=2 nt-jokers=exchange"])
    match = whistfmt.Match("Bid Whist", rules, seed=seed)
    table = match.deal()
    while table.turn:
        moves = table.legal_moves()
        no_trump = [move for move in moves if "NT" in move and seed % 2]
        table.play(
            random.choice(
                no_trump or moves[-3:] if table.phase in ("auction", "contract") else moves
            )
        )
    match.add(table)
    return table, rules, match.record()


@given(seeds)
def test_under_any_rules_a_played_deal_is_legal_and_so_is_any_part_of_it(seed):
    table, rules, record = played_at_random(seed)
    assert whistfmt.validate(record) == []
    assert list(whistfmt.positions(record)) == [table]
    last = whistfmt.steps(record)[-1]
    assert (last.books, any(last.hands.values())) == (table.books, False)
    lines = [
        line.strip("[]").split(" ", 1)
        for line in whistfmt.dumps(record).splitlines()
        if line[:1] == "["
    ]
    tags = {name: value.strip('"') for name, value in lines if name not in ("Game", "Rules")}
    random = Random(seed)
    for _ in range(6):
        tricks = [(SEATS.index(next(iter(each))), list(each.values())) for each in table.tricks]
        hand = Hand("Bid Whist", rules, dict(tags), list(table.calls.values()), tricks)
        if random.random() < 0.6:
            hand.tags.pop("Exchange", None)
        part = whistfmt.loads(thinned(hand, random) + '[Void "?"]')
        errors = [each for each in whistfmt.validate(part) if each.severity == "error"]
        assert {each.code for each in errors} <= {"missing-tag"}, whistfmt.dumps(part)
        for step in whistfmt.steps(part):
            assert all(len(cards) <= 18 for cards in step.hands.values())


@given(seeds)
def test_whole_play_gives_the_position_with_no_deal_and_no_exchange(seed):
    table, _, record = played_at_random(seed)
    data = whistfmt.to_data(record)
    for name in Random(seed).sample(["hands", "kitty", "discard", "tags"], 3):
        data["deals"][0].pop(name, None)
    data["deals"][0].pop("hands_from", None)
    (again,) = whistfmt.positions(whistfmt.from_data(data))
    assert (again.tricks, again.books) == (table.tricks, table.books)

"""`whistfmt record`, given its answers through a pipe."""

import re

import pytest

from helpers.dealer import SEATS, deal
from helpers.support import BID_HANDS, HANDS, canonical, codes, figures, invoke, winners
from helpers.typist import answers, trick_lines

WHIST = ["whist", "", "W"]
DEALT = [*WHIST, HANDS, "C2"]
UNSEEN = [*WHIST, "", "clubs"]
BID = ["bid", "Ada, Ben, Cleo, Dev", "dev"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.whist"


@pytest.fixture
def enter(path):
    def run(*lines):
        result = invoke("record", path, stdin="".join(f"{line}\n" for line in lines))
        assert result.exit_code == 0, result.output
        text = path.read_text(encoding="utf-8")
        assert codes(text) == []
        return text

    return run


def tricks(text):
    return [" ".join(row.split()) for row in re.findall(r"^ ?\d+\. (.*)", text, re.M)]


@pytest.mark.parametrize("seed", range(16))
def test_a_whole_deal_is_written_as_it_was_played(enter, seed):
    hand = deal(seed)
    text = enter(hand.game, "", hand.tags["Dealer"], *answers(hand, with_hands=seed % 2))
    assert tricks(text) == [f"{SEATS[first]}: {' '.join(cards)}" for first, cards in hand.tricks]
    assert winners(text) == "".join(hand.winners)
    assert f'[Result "NS {hand.books} EW {13 - hand.books}"]' in text
    assert (hand.tags["Deal"] in text) == bool(seed % 2)
    assert text == canonical(text)


def test_a_bid_whist_deal_with_no_hands_takes_under_160_keys(enter):
    hands = [deal(seed, "Bid Whist") for seed in range(200)]
    hand = max(hands, key=lambda each: len("\n".join(answers(each))))
    assert len("\n".join(answers(hand))) + 1 < 160
    assert winners(enter("bid", "", hand.tags["Dealer"], *answers(hand))) == "".join(hand.winners)


@pytest.mark.parametrize("game", ["Whist", "Bid Whist"])
def test_a_run_for_each_entry_gives_what_one_run_gives(enter, path, game):
    hand = deal(3, game)
    lines = [line for line in answers(hand) if line]
    lines = [word for line in lines for word in line.split()]
    whole = enter(game, "A, B, C, D", hand.tags["Dealer"], *lines)
    path.unlink()
    text = enter(game, "A, B, C, D", hand.tags["Dealer"])
    for line in lines:
        kept, text = text.removesuffix("\n*\n").removesuffix(" *\n").rstrip(), enter(line)
        assert text.startswith(kept)
    assert text == whole


def test_the_deal_passes_to_the_left_and_the_score_goes_on(enter):
    text = enter(*UNSEEN, "claim us 8", "h", "claim them 7", "s", "result NS 7")
    assert figures(text, "dealer") == ["W", "N", "E"]
    assert figures(text, "total") == [(2, 0), (2, 1), (3, 1)]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([*DEALT, "sq"], "North cannot play SQ, which is East's card"),
        ([*DEALT, "a"], '"a" needs its suit'),
        ([*DEALT, "sa zz"], '"zz" is not a card'),
        ([*DEALT, "E: sq"], "the first lead is North's"),
        ([*DEALT, "sa ^r t"], "marked as a renege, but it follows suit"),
        ([*DEALT, "2. N: sa"], "not the lead to trick 2"),
        ([*UNSEEN, "sa t 7 4", "sk t"], "East cannot play ST, having already played it in trick 1"),
        ([*UNSEEN, "bj"], "not in this game's pack"),
        ([*UNSEEN, "ha c2 c3 c4", "d2 3"], "no deal fits"),
        ([*UNSEEN, "sa x 7 4 sk"], "do not show who leads trick 2"),
        ([*UNSEEN, "sa x 7 4", "S"], "South cannot have won trick 1"),
        ([*UNSEEN, "sa x 7 4", "claim us"], "hides who won"),
        ([*UNSEEN, "sa t 7 4", "claim us 13"], "from 0 to 12"),
        ([*UNSEEN, "{a {b}}"], "brace"),
        ([*UNSEEN, "fix sa sk"], "SA has not been played"),
        ([*WHIST, "AK32.Q54.J76.T9"], "North has 12 cards"),
        ([*WHIST, HANDS, "SA"], "North"),
        ([*BID, "4up 4lo"], "East bid 4Down, which does not beat 4Up"),
        ([*BID, "p p p", "p"], "dealer"),
        ([*BID, "p 4 p p p"], "has 5 calls, not 4"),
        ([*BID, "p *"], '"*" is not a call'),
        ([*BID, "5up", "contract 4 up"], "however this auction ends, it cannot give"),
        ([*BID, "p 4d"], "could be diamonds or downtown"),
        ([*BID, "4up p p p", "no trump"], "4Up"),
        ([*BID, "us 4 low hearts"], "the declarer's seat"),
        ([*BID, BID_HANDS, "4up p p p", "s", "S5 D5 CA C4 C3 BJ"], "BJ"),
        (["whist", "Ada Ben Cleo"], "not four players or two teams"),
        (["whist english", "", "W", "honours EW 4", "c", "ca"], "Honours"),
        (["bridge"], "Whist or Bid Whist"),
        (["whist honors=maybe"], "maybe"),
    ],
)
def test_an_impossible_entry_is_refused_by_its_line_with_the_reason(path, lines, reason):
    result = invoke("record", path, stdin="\n".join(lines))
    assert (result.exit_code, path.exists()) == (1, False)
    first = result.stderr.partition("Nothing")[0]
    assert first.startswith("error: line ") and reason in first


SHOWS_OUT = [*UNSEEN, "sa h2 7 4", "sk j 8 5"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([*SHOWS_OUT, "yes"], ["N: SA ^R H2 S7 S4", "N: SK SJ S8 S5"]),
        ([*SHOWS_OUT, "no", "sk h3"], ["N: SA H2 S7 S4", "N: SK H3"]),
        ([*SHOWS_OUT, "undo"], ["N: SA H2 S7 S4"]),
        ([*SHOWS_OUT, "earlier 2"], ["N: SA S2 S7 S4", "N: SK SJ S8 S5"]),
        ([*DEALT, "sa h2 7 4", "y"], ["N: SA ^R H2 S7 S4"]),
        ([*DEALT, "sa h2 7 4", "st"], ["N: SA ST S7 S4"]),
        ([*DEALT, "sa ^R h2"], ["N: SA ^R H2"]),
        ([*DEALT, "^l sq 7 4 a", "sk"], ["E: ^L SQ S7 S4 SA", "N: SK"]),
        ([*DEALT, "1. N: A♠, 10♠! 7s 4S {a fine start}"], ["N: SA ST! S7 S4 {a fine start}"]),
        ([*BID, "4up p p p", "h", "big joker! 2 lil joker"], ["N: BJ! H2 LJ"]),
        ([*DEALT, "sa t", "{ too low", "7", "4", "undo", "5"], ["N: SA ST {too low} S7 S5"]),
        ([*DEALT, "ace of spades, 10 of Spades, seven of spades"], ["N: SA ST S7"]),
        ([*UNSEEN, "sa x 7 4", "E", "h2"], ["N: SA - S7 S4", "E: H2"]),
        ([*UNSEEN, "s2 3 4 5", "h2 3 4 5", "fix s3 sa"], ["N: S2 SA S4 S5", "E: H2 H3 H4 H5"]),
        ([*UNSEEN, "s2 3 4 5", "fix s2 s5"], ["N: S5 S3 S4 S2"]),
    ],
)
def test_reneges_slips_comments_and_unknown_cards(enter, lines, expected):
    assert tricks(enter(*lines)) == expected


def test_only_a_renege_that_was_called_costs_books(enter, path):
    assert figures(enter(*SHOWS_OUT, "y", "claim us 4"), "books") == [(9, 4)]
    path.unlink()
    assert figures(enter(*SHOWS_OUT, "unpunished", "claim us 4"), "books") == [(6, 7)]


def test_a_renege_that_is_put_right_takes_its_penalty_with_it(enter):
    later = ["da h3 3 4", "dk 5", "yes", "6 7", "claim us 2"]
    text = enter(*SHOWS_OUT, "unpunished", "fix h2 s2", *later, "quit", "")
    assert figures(text, "books") == [(4 + 2 + 3, 4)]


def test_a_claim_is_counted_again_after_a_fix_and_gives_way_to_a_result(enter, path):
    lines = [*UNSEEN, "sa 2 3 4", "claim us 6 {conceded}", "fix sa s5", "fix s2 sk"]
    said = invoke("record", path, stdin="\n".join(lines)).stdout
    text = path.read_text()
    assert figures(text, "books") == [(6, 7)] and "{conceded}" in text
    assert text.count("{NS claim 6 of the last 12.}") == 1 and "untrue" not in said
    path.unlink()
    text = enter(*lines, "result NS 9")
    assert figures(text, "books") == [(9, 4)] and "claim" not in text and "{conceded}" in text


CLAIMED = [*UNSEEN, "sa 2 3 4", "claim us 6"]  # NS have one book, and so take seven


def test_a_claim_is_counted_again_while_its_honours_are_asked_for(enter):
    lines = ["whist english", *CLAIMED[1:], "none", "c", "sa 2 3 4", "claim them 6"]
    text = enter(*lines, "hand 1 dealer W", "fix sa s2", "none")
    # East leads to the second deal, so the fix gives its first trick to South.
    assert figures(text, "books") == [(7, 6), (7, 6)] and text.count("claim") == 2


def test_a_later_fix_keeps_a_claims_result_and_says_so(enter, path):
    enter(*CLAIMED)
    said = invoke("record", path, stdin="fix sa s2").stdout  # now East wins the trick
    assert "the Result is still NS 7 EW 6" in said and "hand 1 result" in said
    assert figures(path.read_text(), "books") == [(7, 6)]
    assert "still" not in invoke("record", path, stdin="fix s3 s5").stdout


def test_a_later_result_keeps_a_claims_comment_and_says_so(enter, path):
    enter(*CLAIMED)
    said = invoke("record", path, stdin="hand 1 result NS 9").stdout
    assert 'may be untrue: "NS claim 6 of the last 12."' in said
    assert '[Result "NS 9"] {NS claim 6 of the last 12.}' in path.read_text()


def test_a_later_fix_that_rules_out_the_result_is_made_with_the_result_unknown(enter, path):
    enter(*UNSEEN, "sa 2 3 4", "claim us")
    assert "Result is NS 13" in invoke("record", path, stdin="fix sa s2").stderr
    text = enter("hand 1 result ?", "hand 1 fix sa s2", "hand 1 result NS 12")
    assert figures(text, "books") == [(12, 1)]


def test_an_auction_ends_with_a_star_until_its_fourth_call(enter):
    assert enter(*BID, "p").endswith('[Auction "N"]\nPass *\n')
    assert enter("4up {bold}", "p").endswith("\nPass 4Up {bold} Pass *\n")
    assert enter("p").endswith('\nPass 4Up {bold} Pass Pass\n[Declarer "E"]\n')


@pytest.mark.parametrize(
    ("held", "calls", "expected"),
    [
        ("\np 4up*", "p", "\np 4up Pass *"),
        ("\nPass\n* {tea}", "4up", "\nPass\n4Up * {tea}"),
        (" {calls so far: 5Up}", "4up", " {calls so far: 5Up}\n4Up *"),
    ],
)
def test_an_auction_typed_by_hand_is_taken_up(enter, path, held, calls, expected):
    start = '[Game "Bid Whist"]\n\n[Auction "N"]'
    path.write_text(f"{start}{held}\n")
    assert enter(calls) == f"{start}{expected}\n"


def test_a_question_left_unanswered_writes_nothing(path):
    result = invoke("record", path, stdin="\n".join(SHOWS_OUT))
    assert (result.exit_code, path.exists()) == (1, False)
    assert "line 7: In trick 1, East played H2 to a spade lead while holding SJ" in result.stderr


def test_a_claim_counts_the_kitty_and_the_unfinished_trick(enter):
    text = enter(*BID, "Ben 4 low hearts", "bj t q 2", "sa 2", "claim", "Ben 8")
    assert figures(text, "books") == [(3, 10)]


def test_enter_plays_a_last_trick_that_the_hands_show(enter):
    hand = deal(1, "Whist")
    text = enter("w", "", hand.tags["Dealer"], *answers(hand, with_hands=True)[:-1], "")
    assert winners(text) == "".join(hand.winners) and "*" not in text


def test_what_unknown_cards_hide_is_asked_for(enter):
    hand = deal(2, "Whist")
    *known, _ = trick_lines(hand)
    books = f"NS {hand.books}"
    text = enter("whist", "", hand.tags["Dealer"], hand.tags["TurnUp"], *known, "x x x x", books)
    assert figures(text, "books") == [(hand.books, 13 - hand.books)]


def test_honours_are_asked_for_where_the_cards_do_not_show_them(enter):
    text = enter("whist english", "", "W", "c", "sa 2 3 4", "claim us 6", "them 2")
    assert figures(text, "points") == [(1, 2)]


def test_an_end_position(enter):
    lines = ["taken NS 6 EW 5", "N:A.2.. K.3.. Q.4.. J.5..", "h", "N", "sa k q j", "h2 3 4 5"]
    assert figures(enter("whist", "", *lines), "books") == [(7, 6)]


def test_four_passes_and_a_deal_that_is_left(enter):
    text = enter("bid all-pass=redeal", "", "N", "p p p p", "p 4no", "next", "3 p p p", "c")
    assert figures(text, "contract") == ["Pass", None, "3 Uptown Clubs"]
    assert figures(text, "declarer") == [None, None, "W"]

"""`whistfmt review`. The endings are small enough to work out by hand."""

import json
from itertools import combinations
from random import Random

import pytest

import whistfmt
from whistfmt.analysis.solver.solver import solver

from helpers import dealer, minimax
from helpers.referee import Referee, side_of
from helpers.support import BID_HANDS, HANDS, KITTY, bid_play, bid_whist, invoke, needs_numba, whist

# North's ace and queen lie over West's king, so all three tricks need the finesse.
FINESSE = '[Deal "N:AQ.2.. 98..3. 32..2. K7..A."]\n[Play "S"]\n'
MISSED = "S: S2 S7 SA S8\nN: H2 D3 D2 DA\nN: SQ S9 S3 SK"


def ending(tricks, tags='[Trump "H"] [Taken "NS 4 EW 6"]', game=whist):
    return game(f"{tags}\n{FINESSE}{tricks}")


def said(text, *options):
    return " ".join(invoke("review", "-", *options, stdin=text).stdout.split())


def found(text, *options):
    return json.loads(invoke("review", "-", "--format", "json", *options, stdin=text).stdout)[
        "deals"
    ]


def test_the_card_that_lost_the_odd_trick():
    text = said(ending(MISSED))
    assert "At best play NS take 3 of the last 3 and EW 0, so the odd trick is NS's." in text
    assert "Trick 1: North's SA cost a book; SQ was better." in text
    assert "North's SA in trick 1 lost the odd trick: SQ wins it." in text
    assert "Books given away North 1 1 East 1 0" in text
    assert "Best play sees all four hands" in text


def test_the_json():
    (deal,) = found(ending(MISSED))
    mistake = {"trick": 1, "seat": "N", "card": "SA", "values": {"SA": 2, "SQ": 3}, "cost": 1}
    plays = deal.pop("plays")
    assert (plays[2], [play["cost"] for play in plays]) == (mistake, [0, 0, 1] + [0] * 9)
    assert {name: value for name, value in deal.items() if value is not None} == {
        "deal": 1,
        "best": {"NS": 3, "EW": 0},
        "decisive": mistake,
        "decided_by": "card",
        "game_decided_by": "nothing",
        "claims": [],
        "layouts": 1,
    }


@pytest.mark.parametrize(
    ("declarer", "level", "taken", "verdict"),
    [
        ("S", 4, "NS 7 EW 3", "North's SA in trick 1 lost the bid: SQ makes it."),
        ("E", 3, "NS 2 EW 8", "North's SA in trick 1 gave the bid away: SQ sets it."),
        ("S", 3, "NS 7 EW 3", "No card changed the fate of the bid."),
        ("S", 5, "NS 7 EW 3", "so the bid cannot be made against best defence"),
    ],
)
def test_the_card_that_decided_the_bid(declarer, level, taken, verdict):
    tags = f'[Declarer "{declarer}"] [Contract "{level} Up H"] [Taken "{taken}"]'
    assert verdict in said(ending(MISSED, tags, bid_whist))


def test_a_record_that_stops_short_gets_the_best_cards_from_there():
    text = ending("S: S2 S7 *")
    assert found(text)[0]["next"] == {"seat": "N", "values": {"SA": 2, "SQ": 3}}
    assert "NS end with 3 books, if North plays SQ." in said(text)


def test_a_deal_with_no_play_gets_its_value_and_the_best_leads():
    # A diamond to be trumped leaves North on lead, to play away from the queen.
    (deal,) = found(ending(""))
    assert (deal["plays"], deal["next"]["values"]) == ([], {"S3": 3, "S2": 3, "D2": 2})
    assert "South does best to lead any spade." in said(ending(""))


def test_after_a_renege_it_goes_on_from_the_cards_as_they_lie():
    text = ending("S: S2 DA SQ S8\nN: SA S9 S3 S7\nN: H2 D3 D2 SK")
    result = invoke("review", "-", stdin=text)
    assert (result.exit_code, "error[renege]" in result.stderr) == (1, True)
    assert "West's DA was a renege." in result.stdout
    renege = found(text)[0]["plays"][1]
    assert (renege["card"], renege["values"], renege["cost"]) == ("DA", {"SK": 0, "S7": 0}, 0)


def test_a_renege_that_wins_a_book_has_a_negative_cost():
    # East's bare king should have fallen to the ace.
    text = whist('[Trump "NT"] [Deal "N:AQ... K.2.. 54... 76..."] [Play "N"] SA ^R H2 S4 S7 *')
    assert found(text)[0]["plays"][1]["cost"] == -1
    assert "East's H2 was a renege, which gained a book." in said(text)


def test_each_penalty_counts_from_its_own_renege():
    # The first penalty alone gives NS the odd trick, whatever West plays after it.
    tags = '[Taken "NS 5 EW 4"] [Trump "H"] [Deal "N:K.J..Q9 9.Q.A.A AJT...T Q.KT.9."] [Play "N"]'
    tricks = "N: SK S9 SJ SQ\nN: HJ ^R DA ST HT\nN: CQ ^R HQ CT D9\nE: CA SA HK C9"
    assert "East's DA in trick 2, with its penalty, decided" in said(whist(f"{tags}\n{tricks}"))


def test_a_penalty_with_no_card_can_decide_the_bid():
    tags = '[Declarer "S"] [Contract "4 Up H"] [Taken "NS 7 EW 3"]'
    text = said(ending('S: S2 S7 SQ S8 *\n[Renege "NS"] [Result "NS 3"]', tags, bid_whist))
    assert "NS need 10 in all and have 7, so the bid is there to make." in text
    assert "The penalty for a renege decided the bid." in text
    assert "After penalties the deal went NS 7 EW 6, and the bid was set." in text


def test_a_lead_out_of_turn_that_stood():
    # On lead, North must give West the king.
    text = ending("N: ^L SA S8 S2 S7 *")
    assert "North's SA was led out of turn, which cost a book." in said(text)


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (whist('[Hand "1"] [Result "NS 8"]'), "it has no cards"),
        (whist(f'[Dealer "W"] [Deal "{HANDS}"]'), "the trump is unknown"),
        (whist(f'[Trump "S"] [Deal "{HANDS}"]'), "nothing says who leads"),
        (whist('[Trump "S"] [Play "N"] SA S2 S3 S4 *'), "the hands cannot all be worked out"),
        (whist(f'[Dealer "W"] [Trump "S"] [Deal "{HANDS}"] [Void "misdeal"]'), "it is void"),
        (
            whist(f'[Trump "S"] [Deal "{HANDS}"] [Play "N"] HA H2 H9 H6 *'),
            "a fault leaves the hands in doubt",
        ),
        (
            bid_whist(f'[Deal "{BID_HANDS}"] [Kitty "{KITTY}"] [Declarer "N"] [Contract "4 Up S"]'),
            "the discards are unknown",
        ),
    ],
)
def test_any_other_deal_is_listed_with_the_reason(text, reason):
    (deal,) = found(text)
    assert (deal["reason"], deal["best"], deal["plays"], deal["next"]) == (reason, None, [], None)
    assert f"The play is not reviewed: {reason}." in said(text)


@needs_numba
def test_whole_play_with_no_deal_will_do():
    hand = dealer.deal(3, "Bid Whist")
    (whole,), (bare,) = (found(hand.text(without=tags)) for tags in ((), ("Deal", "Kitty")))
    assert (len(bare["plays"]), bare) == (48, whole)


@needs_numba
@pytest.mark.parametrize("table", range(len(minimax.TABLES)))
def test_a_whole_deal_adds_up_and_ends_as_minimax_says(table):
    (game, rules, kind), random = minimax.TABLES[table], Random(table)
    referee, position = minimax.played_down_to(12, game, rules, kind, random)
    last = []
    while referee.phase != "over":
        last.append(minimax.values(referee))
        referee.play(card := random.choice(sorted(referee.legal_moves())))
        position.play(card)
    match = whistfmt.Match(game, rules)
    match.add(position)
    (deal,) = found(whistfmt.dumps(match.record()))
    assert [play["values"] for play in deal["plays"][-12:]] == last
    books = deal["best"]
    for play in deal["plays"]:
        side, values = side_of(play["seat"]), play["values"]
        assert (max(values.values()), values[play["card"]]) == (
            books[side],
            books[side] - play["cost"],
        )
        books = {each: n + play["cost"] * (-1 if each == side else 1) for each, n in books.items()}
    assert books == referee.books


def declarers_books(position):
    """With each holder of a joker swapping it for the discard that suits that side."""
    side = side_of(position.declarer)
    if position.phase == "play":
        return solver().books(position._state, position._state.declarer.side)
    outcomes = []
    for move in position.legal_moves():
        position.play(move)
        outcomes.append(declarers_books(position))
        position.undo()
    return max(outcomes) if side_of(position.turn) == side else min(outcomes)


def contracts_of(rules, seed):
    referee = Referee("Bid Whist", rules, Random(seed))
    hands = " ".join(dealer.spell(referee.hands[seat]) for seat in "NESW")
    tags = f'[Dealer "W"] [Deal "N:{hands}"] [Kitty "{" ".join(referee.kitty)}"] [Declarer "N"]'

    def books(item, discard):
        arguments = referee.arguments() | {"dealer": "W"}
        position = whistfmt.Position("Bid Whist", **arguments)
        way, trump = item["direction"], item["trump"]
        bid = "4NT" if trump == "NT" else f"4{way}"
        for move in (bid, "Pass", "Pass", "Pass", *discard, f"4 {way} {trump}"):
            position.play(move)
        return declarers_books(position)

    listed = found(bid_whist(tags, rules), "--contracts")[0]["contracts"]
    return listed, books, referee.hands["N"] + referee.kitty


@needs_numba
def test_no_discard_beats_the_one_that_is_named():
    listed, books, hand = contracts_of("jokers=0", 2)
    assert len({(item["trump"], item["direction"]) for item in listed}) == 10
    assert [books(item, item["discard"]) for item in listed] == [item["books"] for item in listed]
    for item in listed[::9]:
        assert max(books(item, each) for each in combinations(hand, 4)) == item["books"]


@needs_numba
def test_the_named_discard_allows_for_a_joker_that_is_swapped():
    listed, books, _ = contracts_of("jokers=1 nt-jokers=exchange", 1)
    assert [books(item, item["discard"]) for item in listed] == [item["books"] for item in listed]


def test_a_deal_that_is_not_there_is_refused():
    result = invoke("review", "-", "--deal", 2, stdin=bid_play("4 Up S", "*"))
    assert (result.exit_code, "there is no deal 2" in result.stderr) == (2, True)


def annotated(text):
    return invoke("review", "-", "--annotate", stdin=text).stdout


def test_annotating_adds_marks_once_and_keeps_the_authors():
    once = annotated(ending(MISSED.replace("S7 SA S8", "S7! SA S8 {Safety first.}")))
    assert "S7! SA? S8 {Safety first.}\n{whistfmt: North's SA lost the odd trick" in once
    assert (annotated(once), whistfmt.validate(whistfmt.loads(once))) == (once, [])
    assert "SA!? S8 {whistfmt: North's SA" in annotated(ending(MISSED.replace("SA", "SA!?")))


def test_annotating_a_corrected_record_replaces_the_earlier_review():
    again = annotated(annotated(ending(MISSED)).replace("NS 4 EW 6", "NS 5 EW 5"))
    assert ("lost the odd trick" in again, again.count("SA cost a book")) == (False, 1)
    replayed = invoke("replay", "-", "--review", "--format", "text", stdin=again).stdout
    assert replayed.count("SA cost a book") == 1


def test_an_irregular_card_that_cost_a_book_is_marked_too():
    once = annotated(ending("N: ^L SA S8 S2 S7 *", '[Trump "H"]'))
    assert ("^L SA? S8" in once, annotated(once)) == (True, once)


def test_annotating_one_deal_writes_the_whole_record(tmp_path):
    path = tmp_path / "a.whist"
    path.write_text(ending(MISSED) + '\n[Hand "2"] [Result "NS 9"]\n')
    assert invoke("review", path, "--deal", 1, "--annotate", "-o", path).exit_code == 0
    assert ("SA?" in path.read_text(), len(whistfmt.load(path))) == (True, 2)


@pytest.mark.parametrize(
    ("more", "options"), [("", ()), ("", ("--format", "json")), ("\n[Hand 2 !!", ("--annotate",))]
)
def test_the_record_is_not_replaced_with_less(more, options, tmp_path):
    path = tmp_path / "a.whist"
    path.write_text(text := ending(MISSED) + more)
    status = 1 if more else 2
    result = invoke("review", path, *options, "-o", path)
    assert (result.exit_code, path.read_text()) == (status, text)


def steps(*options):
    result = invoke("replay", "-", "--review", "--format", "json", *options, stdin=ending(MISSED))
    return {step["card"]: step["review"] for step in json.loads(result.stdout)["deals"][0]["steps"]}


def test_the_steps_of_a_replay_carry_values_and_mistakes():
    before, after = steps()["S7"], steps()["SA"]
    assert (before["values"], before["best"]) == ({"SA": 2, "SQ": 3}, {"NS": 3, "EW": 0})
    assert (after["cost"], after["best"]) == (1, {"NS": 2, "EW": 1})


@pytest.mark.parametrize(
    ("tricks", "advice"), [("", "does best to lead any spade"), ("S: S2 S7 *", "if North plays SQ")]
)
def test_a_replay_that_stops_short_gives_the_best_cards_but_not_to_another_seat(tricks, advice):
    command = ("replay", "-", "--review", "--format", "text")
    assert advice in invoke(*command, stdin=ending(tricks)).stdout
    assert advice not in invoke(*command, "--seat", "E", stdin=ending(tricks)).stdout


def test_one_seat_is_not_told_another_seats_cards():
    seen = steps("--seat", "E")
    assert (seen["S7"]["values"], seen["SA"]["verdict"]) == ({}, "")
    assert seen["SA"]["values"] == {"S9": 1, "S8": 1}

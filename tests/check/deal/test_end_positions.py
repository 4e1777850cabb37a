from random import Random

import pytest
from hypothesis import given

import whistfmt
from whistfmt import Position

from helpers.dealer import SEATS, deal, seeds, spell, thinned
from helpers.support import HANDS, bid_whist, canonical, codes, faults, figures, only, scored, whist

# With hearts as trumps, North makes the ace of spades and West the last trump.
TWO_CARDS = '[Deal "N:A.2.. K.3.. Q.4.. J.5.."]'
PLAY = '[Play "N"]\n{} N: SA SK SQ SJ\n{} N: H2 H3 H4 H5\n'
WHIST = f'[Trump "H"] {TWO_CARDS}'
BID = f'[Declarer "NS"] [Contract "4 Up H"] {TWO_CARDS}'


def ending_of(seed):
    """The last few tricks of a random deal, and NS's books in the whole of it."""
    hand = deal(seed)
    gone = Random(seed).randint(1, len(hand.tricks) - 1)
    ns = sum(seat in "NS" for seat in hand.winners[gone:])
    hand.tricks, size = hand.tricks[gone:], len(hand.tricks) - gone
    held = [[cards[(seat - leader) % 4] for leader, cards in hand.tricks] for seat in range(4)]
    hand.tags["Deal"] = "N:" + " ".join(map(spell, held))
    hand.tags |= {"Play": SEATS[hand.tricks[0][0]], "Result": f"NS {ns}"}
    hand.tags["Taken"] = f"NS {hand.books - ns} EW {13 - size - hand.books + ns}"
    return hand, ns


@given(seeds)
def test_the_end_of_any_deal_is_legal_and_scores_as_the_whole_deal(seed):
    hand, ns = ending_of(seed)
    text = hand.text(Random(seed).choice(["leaders", "columns"]))
    assert codes(text) == []
    for name in ("books", "points"):
        assert figures(text, name) == figures(deal(seed).text(), name)
    record = whistfmt.loads(text)
    assert whistfmt.dumps(whistfmt.from_data(whistfmt.to_data(record))) == canonical(text)
    assert whistfmt.steps(record)[-2].books["NS"] == hand.books
    (position,) = whistfmt.positions(record)
    assert (position.phase, position.books["NS"]) == ("over", ns)
    assert list(position.moves) == [card for _, cards in hand.tricks for card in cards]


@given(seeds)
def test_no_part_of_a_legal_ending_is_illegal(seed):
    hand, _ = ending_of(seed)
    taken = Random(seed).choice([hand.tags.pop("Taken"), "?"])
    text = thinned(hand, Random(seed)) + f'[Taken "{taken}"] [Hand "1"]'
    assert {f.code for f in faults(text) if f.severity == "error"} <= {"missing-tag"}
    assert whistfmt.steps(whistfmt.loads(text))[0].text.startswith("An end position")


@pytest.mark.parametrize("taken", ["", '[Taken "?"]'])
def test_with_no_books_before_it_an_ending_is_checked_but_not_scored(taken):
    text = whist(f'{taken} {WHIST} {PLAY.format("", "")}[Result "NS 1 EW 1"]')
    (row,) = scored(text)["deals"]
    assert (codes(text), row["books"], row["points"], row["dealer"]) == ([], None, None, None)
    assert "the books before the end position are unknown" in row["notes"]
    assert "the play gives NS 1 EW 1" in only(text.replace("NS 1 EW 1", "NS 2")).message


@pytest.mark.parametrize(
    ("game", "tags", "numbers", "found"),
    [
        (whist, WHIST, ("1.", "2."), []),
        (whist, WHIST, ("12.", "13."), []),
        (whist, WHIST, ("11.", "12."), ["bad-value"]),
        (bid_whist, BID, ("11.", "12."), []),
        (bid_whist, BID, ("12.", "13."), []),
        (whist, WHIST, ("12.", "14."), ["bad-value"]),
    ],
)
def test_tricks_are_numbered_from_one_or_truly(game, tags, numbers, found):
    text = game(f"{tags} {PLAY.format(*numbers)}")
    assert codes(text) == found
    assert f"{numbers[0]} N: SA" in canonical(text)


@pytest.mark.parametrize(
    ("result", "books"),
    [("1", 10), ("NS 2", 11), ("made 5", 11), ("down 1", 9), ("NS 4 by cards", 10), ("set", 9)],
)
def test_a_result_counts_the_ending_unless_it_goes_by_six_or_the_bid(result, books):
    text = bid_whist(f'[Taken "NS 9 EW 2"] {BID} [Result "{result}"]')
    assert (codes(text), figures(text, "books")) == ([], [(books, 13 - books)])
    assert figures(canonical(text), "books") == [(books, 13 - books)]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (
            whist(f'[Taken "NS 6 EW 4"] {WHIST}'),
            "wrong-pack",
            "11 books are gone, but Taken has 10",
        ),
        (whist(WHIST.replace("J.5..", "J...")), "wrong-pack", "West has 1 card, not 2"),
        (whist(WHIST.replace("J.5..", "A.5..")), "wrong-pack", "SA is dealt twice"),
        (whist(WHIST.replace("J.5..", "-")), "wrong-pack", '[Taken "?"]'),
        (whist(f'[Taken "NS 6 EW 5"] {WHIST} [Result "NS 7"]'), "wrong-result", "2 tricks left"),
        (whist(f'{WHIST} [Result "NS 1 by cards"]'), "bad-value", "for the whole deal"),
        (
            whist(f'[Taken "NS 6 EW 5"] {WHIST} [Result "NS 5 by cards"]'),
            "bad-value",
            "cannot follow",
        ),
        (
            bid_whist(
                BID.replace("Up H", "Up NT").replace("A.2..", "A....B"), "nt-jokers=exchange"
            ),
            "bad-discard",
            "every joker is exchanged",
        ),
        (whist(f'{WHIST} [Play "N"]\nN: SA H3 SQ SJ\n*'), "renege", "holding SK"),
        (whist(f'{WHIST} [Play "?"]\nSA SK SQ SJ\n*'), "missing-tag", "first leader"),
        (whist(f'{WHIST} [Dealer "N"] [TurnUp "H5"]'), "wrong-trump", "West's"),
        (bid_whist(f'[Taken "NS 0 EW 11"] {BID}'), "wrong-result", "the kitty"),
        (bid_whist(f'{BID} [Discard "SA C2 C3 C4 C5 C6"]'), "bad-discard", "North's hand"),
    ],
    ids=lambda each: each[-16:],
)
def test_a_faulty_ending_gets_one_diagnostic(text, code, words):
    fault = only(text)
    assert fault.code == code
    assert words in f"{fault.message} {fault.hint}"
    assert codes(canonical(text)) == [code]


@pytest.mark.parametrize(
    "tags", ['[Taken "NS 8"]', '[Taken "NS 8 EW 5"]', f'[Taken "NS 2"] [Deal "{HANDS}"]']
)
def test_in_a_whole_deal_taken_is_only_text_as_in_release_1(tags):
    text = whist(f'{tags} [Result "NS 8"]')
    assert (only(text).severity, figures(text, "points")) == ("warning", [(2, 0)])


def test_a_replay_invents_no_dealer():
    first, *_, last, _ = whistfmt.steps(whistfmt.loads(whist(f'{WHIST} [Play "E"]')))
    assert (first.text, first.seat, len(first.hands["N"])) == (
        "An end position, with 2 cards each.",
        None,
        2,
    )
    assert (last.turn, last.legal, last.needed) == ("E", ("H3", "SK"), None)


ENDING = {"N": "SA H2", "E": "SK H3", "S": "SQ H4", "W": "SJ H5"}


@pytest.mark.parametrize(
    ("game", "trump", "books"),
    [
        ("Whist", "H", 1),
        ("Bid Whist", "H", 1),
        ("Bid Whist", "downtown hearts", 2),
        ("Bid Whist", "4 NT low aces bad", 1),
    ],
)
def test_an_ending_as_a_position(game, trump, books):
    rules = "aces-bad=yes" if "aces" in trump else None
    position = Position(game, rules, hands=ENDING, trump=trump, leader="N")
    assert (position.phase, position.turn, position.dealer, position.moves) == (
        "play",
        "N",
        None,
        (),
    )
    assert position.view("E").hands["N"] == (None, None)
    position.play("SA")
    while position.turn:
        position.play(position.legal_moves()[0])
    assert position.books == {"NS": books, "EW": 2 - books}
    assert "None" not in str(position)
    with pytest.raises(ValueError, match="end position"):
        whistfmt.Match(game, rules).add(position)
    assert [position.undo() for _ in range(8)][-1] == "SA"
    with pytest.raises(IndexError):
        position.undo()


@pytest.mark.parametrize(
    ("game", "given", "words"),
    [
        ("Whist", {"trump": "H"}, "leader="),
        ("Whist", {"leader": "N"}, "needs its trump"),
        ("Bid Whist", {"leader": "N"}, "needs a trump"),
        ("Whist", {"leader": "N", "trump": "H", "hands": ENDING | {"W": "SJ"}}, "West has 1 card"),
    ],
)
def test_a_position_says_what_an_ending_lacks(game, given, words):
    with pytest.raises(ValueError, match=words):
        Position(game, **{"hands": ENDING} | given)


def test_with_whole_hands_the_leader_sets_the_dealer():
    hands = dict(zip(SEATS, HANDS[2:].split(), strict=True))
    assert Position("Whist", hands=hands, trump="S", leader="W").dealer == "S"

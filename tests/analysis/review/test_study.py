"""The discard, the game, the players' names and records that hold less."""

import json
import re
from itertools import permutations
from random import Random

import pytest

from helpers import lines, minimax
from helpers.dealer import spell
from helpers.support import BID_HANDS, KITTY, bid_whist, invoke, needs_numba, shared, whist

FINESSE = '[Trump "H"] [Deal "N:AQ.2.. 98..3. 32..2. K7..A."] [Play "S"]\n'
MISSED = "S: S2 S7 SA S8\nN: H2 D3 D2 DA\nN: SQ S9 S3 SK\n"


def case(name):
    return (shared("cases") / "study" / name).read_text("utf-8")


def said(text, *options):
    return " ".join(invoke("review", "-", *options, stdin=text).stdout.split())


def found(text, *options):
    result = invoke("review", "-", "--format", "json", *options, stdin=text)
    return json.loads(result.stdout)["deals"][-1]


def annotated(text):
    return invoke("review", "-", "--annotate", stdin=text).stdout


@needs_numba
def test_a_discard_that_lost_the_bid():
    text = case("discard.whist")
    deal = found(text)
    assert (deal["decided_by"], deal["discard"]["best"]["books"]) == ("discard", 10)
    assert "North's discard lost the bid" in said(text) and "cannot be made" not in said(text)


def four_suits(contract, rules="kitty=no"):
    """Each seat has a whole suit, and North declares with the spades."""
    hands = " ".join(spell([suit + rank for rank in "AKQJT98765432"]) for suit in "SHDC")
    return bid_whist(f'[Deal "N:{hands}"] [Declarer "N"] [Contract "{contract}"]', rules)


def test_a_contract_that_lost_the_bid():
    assert "North's choice of Uptown Hearts lost the bid: Uptown Spades takes 13 books" in said(
        four_suits("4 Up Hearts")
    )


def test_a_bid_that_could_not_be_made():
    text = four_suits("4 NT Up", "kitty=no first-lead=eldest") + '[Dealer "N"]'
    text = text.replace('\n[Dealer "N"]', ' [Dealer "N"]')
    assert (found(text)["could_be_made"], "The bid itself could not be made" in said(text)) == (
        False,
        True,
    )
    assert found(four_suits("4 NT Up"))["could_be_made"] is True


@needs_numba
def test_no_discard_makes_a_boston_against_the_big_joker():
    tags = f'[Deal "{BID_HANDS}"] [Kitty "{KITTY}"] [Declarer "N"] [Discard "{KITTY}"]'
    assert found(bid_whist(f'{tags} [Contract "7 Up Spades"]'))["could_be_made"] is False


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        (
            '[Standing "NS 2 EW 0"] [Taken "NS 6 EW 4"]',
            "SA in trick 1 missed winning the game: SQ wins it.",
        ),
        ('[Standing "NS 0 EW 4"] [Taken "NS 4 EW 6"]', "It also lost the game: SQ saves it."),
        ('[Rules "hands=1"] [Taken "NS 4 EW 6"]', "It also lost the game: SQ wins it."),
        (
            '[Rules "english"] [Honours "NS 2"] [Taken "NS 6 EW 4"]',
            "missed winning the game: SQ wins it.",
        ),
        ('[Standing "NS 1 EW 0"] [Taken "NS 6 EW 4"]', None),
        ('[Standing "NS 2 EW 0"] [Taken "NS 6 EW 4"] [Ruling "EW 1"]', None),
    ],
)
def test_the_card_that_lost_the_game(tags, words):
    text = f'[Game "Whist"] {tags} {FINESSE}{MISSED}'
    decisive = found(text)["game_decisive"]
    if words:
        assert (words in said(text), decisive["card"], decisive["cost"]) == (True, "SA", 1)
    else:
        assert (decisive, "the game" in said(text)) == (None, False)


@needs_numba
def test_a_forfeit_is_not_a_made_bid():
    text = said(case("forfeit.whist"))
    assert "NS forfeit the game by a renege." in text and "was made" not in text
    assert found(case("forfeit.whist"))["game_decisive"]["card"] == "DK"


def test_players_are_named_unless_two_share_a_name():
    names = '[North "Ada {1}\x1b"] [East "Sam"] [West "sam"] [Taken "NS 4 EW 6"]'
    text = whist(f"{names} {FINESSE}{MISSED}")
    assert "Ada {1}\\x1b's SA in trick 1 lost the odd trick" in said(text)
    assert "{whistfmt: Ada (1)" in annotated(text)
    assert "West to play" in said(whist(f"{names} {FINESSE}S: S2 *"))


def test_a_mark_that_the_review_added_goes_when_it_no_longer_holds():
    def with_spades_exchanged(text):
        return re.sub(r"S[AQ]\b", lambda card: {"SA": "SQ", "SQ": "SA"}[card[0]], text)

    text = whist(f'[Taken "NS 4 EW 6"] {FINESSE}{MISSED}')
    assert "SQ?" in with_spades_exchanged(annotated(text))
    assert "?" not in annotated(with_spades_exchanged(annotated(text)))
    authors = annotated(text.replace("SA", "SA?"))
    older = text.replace("SA S8", "SA? S8 {whistfmt: North's SA lost the odd trick: SQ wins it.}")
    strengthened = annotated(text).replace("SA?", "SA??")
    for kept in (authors, older, strengthened):
        assert "SQ?" in annotated(with_spades_exchanged(kept))


@pytest.mark.long
def test_one_unseen_card():
    deal = found(case("one-unseen.whist"))
    assert (deal["layouts"], deal["best"], len(deal["plays"])) == (7, {"NS": 4, "EW": 9}, 47)


def test_too_many_layouts_get_what_would_settle_it():
    assert "The cards of the last trick would settle it." in said(case("last-trick-unplayed.whist"))
    tags = f'[Deal "{BID_HANDS}"] [Kitty "{KITTY}"] [Declarer "N"] [Contract "4 Up S"]'
    assert found(bid_whist(tags))["would_settle"] == "the discards"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(20))
def test_what_is_said_of_unseen_cards_is_the_least_in_any_layout(seed):
    random = Random(seed)
    start, tags = lines.ending(3, random)
    rows = [row.split() for row in lines.played_out(start, random, lambda _: "").split("\n")]
    cards = [card for row in rows for card in row[1:]]
    hidden = sorted(random.sample(range(11), 5))
    layouts = []
    for filling in permutations([cards[turn] for turn in hidden]):
        referee, costs = start, {}
        for turn, card in enumerate(cards):
            card = filling[hidden.index(turn)] if turn in hidden else card
            is_led_wrongly = turn % 4 == 0 and f"{referee.turn}:" != rows[turn // 4][0]
            if card not in referee.legal_moves() or is_led_wrongly:
                break
            values = minimax.values(referee)
            costs[turn, card] = max(values.values()) - values[card]
            referee = minimax.after(referee, card)
        else:
            layouts.append(costs)
    shown = ["-" if turn in hidden else card for turn, card in enumerate(cards)]
    play = "\n".join(" ".join([row[0], *shown[4 * n : 4 * n + 4]]) for n, row in enumerate(rows))
    deal = found(f"{tags}\n{play}\n")
    common = [turn for turn in layouts[0] if all(turn in each for each in layouts)]
    assert deal["layouts"] == len(layouts)
    assert [(each["card"], each["cost"]) for each in deal["plays"]] == [
        (turn[1], min(each[turn] for each in layouts)) for turn in common
    ]


def test_hands_alone_get_the_books_for_each_trump_and_leader():
    table = found(case("deal-only.pbn"), "--from", "pbn")["by_trump"]
    assert (list(table), table["NT"]) == (
        ["S", "H", "D", "C", "NT"],
        {"N": 1, "E": 2, "S": 1, "W": 1},
    )

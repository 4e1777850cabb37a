"""`advise`, and `generate --players computer`."""

import json
from dataclasses import asdict
from random import Random

import pytest

import whistfmt

from helpers.dealer import random_rules, spell
from helpers.referee import Referee, left_of
from helpers.support import BID_HANDS, HANDS, KITTY, bid_whist, invoke, needs_numba, whist

NORTH = BID_HANDS.split()[0] + " - - -"
WON = '[Dealer "W"] [Auction "N"] 4Up Pass Pass Pass'


def advise(text, *flags):
    return invoke("advise", "-", *flags, stdin=text)


def record_so_far(referee, position, swaps, is_whole):
    """The deal up to here: all of it, or only what the seat to move has seen."""
    view = position.view(position.turn)
    shown = position if is_whole else view
    hands = [spell(referee.dealt[s]) if is_whole or s == view.seat else "-" for s in "NESW"]
    tags = {"Dealer": view.dealer, "Deal": "N:" + " ".join(hands), "TurnUp": view.turn_up}
    tags["Kitty"] = all(shown.kitty) and " ".join(shown.kitty)
    has_discarded = view.phase != "discard" and all(shown.discards)
    tags["Discard"] = has_discarded and " ".join(shown.discards)
    tags["Contract"] = view.contract
    if view.phase == "exchange":
        tags["Discard"] = " ".join(position.discards)
    # Once the play has begun, a record seldom has another seat's swap.
    swaps = [(seat, move) for seat, move in swaps if seat == view.seat or view.phase == "exchange"]
    tags["Exchange"] = "; ".join(f"{seat} {move}" for seat, move in swaps)
    lines = [f'[{name} "{value}"]' for name, value in tags.items() if value]
    if view.calls:
        stop = " *" if view.phase == "auction" else ""
        lines.append(f'[Auction "{left_of(view.dealer)}"] {" ".join(view.calls.values())}{stop}')
    if view.phase == "play":
        tricks = [trick for trick in (*view.tricks, view.trick) if trick]
        lines.append(f'[Play "{next(iter(tricks[0])) if tricks else view.seat}"]')
        lines += [f"{next(iter(trick))}: {' '.join(trick.values())}" for trick in tricks]
        lines.append("*")
    return f'[Game "{view.game}"] [Rules "{view.rules or ""}"]\n\n' + "\n".join(lines) + "\n"


@needs_numba
@pytest.mark.parametrize("seed", range(10))
def test_a_record_gets_the_advice_of_its_view_with_or_without_the_other_hands(seed):
    random = Random(seed)
    game = "Bid Whist" if seed else "Whist"
    rules = random_rules(game, random) if seed else ""
    rules = "nt-jokers=exchange sport=always" if seed in (1, 2, 3) else rules
    referee = Referee(game, rules, random)
    position = whistfmt.Position(game, **referee.arguments())
    swaps = []
    while referee.turn:
        is_mid_discard = referee.phase == "discard" and referee.discards
        if not is_mid_discard and (referee.phase != "play" or random.random() < 0.1):
            texts = [
                record_so_far(referee, position, swaps, is_whole) for is_whole in (True, False)
            ]
            whole, own = (advise(text, "--samples", "2", "--format", "json") for text in texts)
            assert (whole.exit_code, own.exit_code) == (0, 0), f"{texts}{whole.stderr}{own.stderr}"
            data = json.loads(own.stdout)
            assert json.loads(whole.stdout) == data
            assert (data["seat"], data["phase"]) == (referee.turn, referee.phase)
            if not swaps:  # a view knows how many there were, and the record may not
                advice = whistfmt.advise(position.view(position.turn), samples=2)
                assert data["advice"] == list(map(asdict, advice))
        moves = sorted(referee.legal_moves())
        move = "4NT" if "exchange" in rules and "4NT" in moves else random.choice(moves)
        move = "Pass" if referee.bid == "4NT" and referee.phase == "auction" else move
        swaps += [(referee.turn, move)] if referee.phase == "exchange" else []
        referee.play(move)
        position.play(move)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (whist(f'[Dealer "W"] [Deal "{HANDS}"]'), "the trump is unknown"),
        (whist(f'[Deal "{HANDS}"] [Trump "C"]'), "nothing says who leads"),
        (whist('[Dealer "W"] [Trump "C"]'), "the record does not give North's hand"),
        (
            whist(f'[Deal "{HANDS}"] [TurnUp "C2"] [Play "N"] N: SA - S7 *'),
            "a card in the play is unk",
        ),
        (whist(f'[Deal "{HANDS}"] [TurnUp "C2"] [Play "N"] N: SA H2 *'), "an error in it"),
        (whist(f'[Deal "{HANDS}"] [TurnUp "C2"] [Void "misdeal"]'), "it is void"),
        (bid_whist(f'[Deal "{NORTH}"]'), "nothing says who deals"),
        (bid_whist(f'[Deal "{NORTH}"] [Auction "N"] 4Up *'), "does not give East's hand"),
        (bid_whist(f'[Deal "{NORTH}"] {WON}'), "does not give the kitty"),
        (
            bid_whist(f'[Deal "{NORTH}"] [Kitty "{KITTY}"] {WON} [Contract "4 Uptown Spades"]'),
            "does not give the discards",
        ),
        (
            bid_whist(
                f'[Deal "{NORTH}"] [Dealer "W"] [Auction "N"] Pass 4Up Pass Pass '
                '[Contract "4 Uptown Spades"] [Play "N"] *',
                "sport=trumps first-lead=eldest",
            ),
            "does not give the kitty that was shown",
        ),
    ],
)
def test_it_says_what_is_missing(text, reason):
    result = advise(text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "there is no advice on deal 1: " in result.stderr
    assert reason in result.stderr


def test_it_takes_the_last_deal_and_says_when_that_is_over():
    text = invoke("generate", "--deals", "3").stdout
    assert "no advice on deal 3: it has been played out" in advise(text).stderr
    assert "no advice on deal 2: " in advise(text, "--deal", "2").stderr


@pytest.mark.parametrize("name", ["advice.txt", "advice.json"])
def test_advice_replaces_earlier_advice(name, tmp_path):
    text = invoke("generate", "--deals", "1").stdout.partition("12. ")[0] + "*\n"
    for samples in ("1", "7"):
        assert advise(text, "--samples", samples, "-o", tmp_path / name).exit_code == 0
    written = (tmp_path / name).read_text()
    assert '"samples": 7' in written or "over 7 deals" in written


@needs_numba
def test_the_computer_writes_a_legal_game_and_the_default_stays_random():
    flags = ("--game", "bid-whist", "--deals", "1", "--seed", "3")
    record = whistfmt.loads(invoke("generate", *flags, "--players", "computer").stdout)
    assert whistfmt.validate(record) == []
    (position,) = whistfmt.positions(record)
    for _ in range(12):
        move = position.undo()
        assert move == whistfmt.advise(position.view(position.turn))[0].move
    assert (
        invoke("generate", *flags).stdout
        == invoke("generate", *flags, "--players", "random").stdout
    )

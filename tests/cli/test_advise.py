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


def record_so_far(referee, position, is_whole):
    """The deal up to here: all of it, or only what the seat to move has seen."""
    view = position.view(position.turn)
    shown = position if is_whole else view
    hands = [spell(referee.dealt[s]) if is_whole or s == view.seat else "-" for s in "NESW"]
    tags = {"Dealer": view.dealer, "Deal": "N:" + " ".join(hands), "TurnUp": view.turn_up}
    tags["Kitty"] = all(shown.kitty) and " ".join(shown.kitty)
    has_discarded = view.phase != "discard" and all(shown.discards)
    tags["Discard"] = has_discarded and " ".join(shown.discards)
    tags["Contract"] = view.contract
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
    rules = random_rules(game, random).replace("=exchange", "=when-void") if seed else ""
    referee = Referee(game, rules, random)
    position = whistfmt.Position(game, **referee.arguments())
    while referee.turn:
        is_mid_discard = referee.phase == "discard" and referee.discards
        if not is_mid_discard and (referee.phase != "play" or random.random() < 0.1):
            advice = whistfmt.advise(position.view(position.turn), samples=2)
            for is_whole in (True, False):
                text = record_so_far(referee, position, is_whole)
                result = advise(text, "--samples", "2", "--format", "json")
                assert result.exit_code == 0, f"{text}\n{result.output}"
                data = json.loads(result.stdout)
                assert (data["seat"], data["phase"]) == (referee.turn, referee.phase)
                assert data["advice"] == list(map(asdict, advice)), text
        move = random.choice(sorted(referee.legal_moves()))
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

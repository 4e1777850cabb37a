"""The solver against a plain minimax, against other solvers, and against a book."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import whistfmt
from whistfmt.analysis.solver import bits, compiler, solver

from helpers import minimax
from helpers.referee import side_of
from helpers.support import ROOT, needs_numba, shared


def best_for(side, position):
    best = max(whistfmt.solve(position).values())
    return best if side_of(position.turn) == side else 13 - best


@pytest.mark.long
@pytest.mark.parametrize("table", range(len(minimax.TABLES)))
def test_endings_agree_with_a_plain_minimax(table):
    minimax.check_endings(range(table, 120, len(minimax.TABLES)))


@needs_numba
def test_they_agree_without_the_compiler_too():
    result = subprocess.run(
        [sys.executable, "-m", "helpers.minimax", "100", "13"],
        cwd=ROOT / "tests",
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
    )
    assert (result.stdout, result.stderr) == ("plain\n", "")


@needs_numba
@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ("kitty-book=first-trick", "Up"),
        ("kitty-book=first-trick nt-jokers=any-time", "NT"),
        ("deuce=yes", "Down"),
    ],
)
def test_a_first_trick_is_worth_the_best_of_what_follows_it(rules, kind):
    """No ending has the trick that wins the kitty, or all sixteen trumps."""
    referee, position = minimax.played_down_to(48, "Bid Whist", rules, kind, Random(4))
    side = side_of(position.turn)

    def through_the_trick(card):
        position.play(card)
        if position.trick:
            choose = max if side_of(position.turn) == side else min
            books = choose(map(through_the_trick, position.legal_moves()))
        else:
            books = best_for(side, position)
        position.undo()
        return books

    leads = sorted(referee.legal_moves())[::4]
    assert {card: whistfmt.solve(position)[card] for card in leads} == {
        card: through_the_trick(card) for card in leads
    }


def test_the_last_of_sixteen_trumps_is_not_taken_for_another_suit():
    hands = {"N": "2.AKQJT9876...BL", "E": "AKQJT9876543...", "S": "..AKQJT9876543."}
    hands["W"] = ".5432..AKQJT987"
    position = whistfmt.Position("Bid Whist", "deuce=yes", dealer="W", hands=hands)
    for move in ["7Up", "Pass", "Pass", "Pass", "D2", "C6", "C5", "C4", "C3", "C2", "hearts"]:
        position.play(move)
    assert set(whistfmt.solve(position).values()) == {13}


@needs_numba
def test_every_opening_lead_agrees_with_dds():
    dds = pytest.importorskip("endplay.dds", reason="the peer extra is not installed")
    from endplay.types import Deal, Denom, Player

    from helpers.dealer import spell

    match = whistfmt.Match("Whist", "trumps=S,H,D,C,NT", seed=5)
    for _ in range(30):
        position = match.deal()
        hands = "N:" + " ".join(spell(position.hands[seat]) for seat in "NESW")
        deal = Deal(hands, first=Player.find(position.turn), trump=Denom.find(position.trump))
        theirs = {c.suit.name[0].upper() + c.rank.abbr: n for c, n in dds.solve_board(deal)}
        assert whistfmt.solve(position) == theirs, hands


@needs_numba
def test_the_280_values_that_deep_finesse_printed():
    path = shared("pbn") / "deep-finesse.pbn"
    theirs, ours = [], []
    for deal, ability in re.findall(r'Deal "N:(.*)"]\s*\[Ability "(.*)"', path.read_text()):
        hands = dict(zip("NESW", deal.split(), strict=True))
        for declarer, figures in re.findall(r"(\w):(\w+)", ability):
            for trump, figure in zip(["NT", *"SHDC"], figures, strict=True):
                position = whistfmt.Position("Whist", dealer=declarer, hands=hands, trump=trump)
                ours.append(solver.solver().books(position._state, position._state.dealer.side))
                theirs.append(int(figure, 16))
    assert (len(ours), ours) == (280, theirs)


def test_cavendishs_endings(cases):
    path = cases / "books" / "cavendish-endings.whist"
    printed = re.findall(r"NS take (\d)", path.read_text())
    found = [max(whistfmt.solve(each).values()) for each in whistfmt.positions(whistfmt.load(path))]
    assert (len(found), found) == (4, list(map(int, printed)))


@pytest.mark.long
def test_a_search_that_keeps_stopping_and_outgrows_its_table_is_still_exact(monkeypatch):
    monkeypatch.setattr(solver, "_BUDGET", 3)
    monkeypatch.setattr(solver, "new_memory", lambda: compiler.zeros(bits.POOL * 8 // 7 + 300))
    monkeypatch.setattr(solver._threads, "solver", solver.Solver(), raising=False)
    minimax.check_endings(range(300, 320))


@pytest.mark.long
def test_threads_do_not_share_a_table():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(minimax.check_endings, [range(400, 410), range(410, 420)]))


def test_solve_leaves_the_position_alone_and_says_when_there_is_no_card_to_value():
    position = whistfmt.Match("Bid Whist", seed=1).deal()
    with pytest.raises(ValueError, match="still in the auction phase"):
        whistfmt.solve(position)
    with pytest.raises(ValueError, match="not a View"):
        whistfmt.solve(position.view("N"))
    _, position = minimax.played_down_to(6, "Whist", "", "", Random(1))
    before = position.moves
    assert (list(whistfmt.solve(position)), position.moves) == (position.legal_moves(), before)
    while position.phase != "over":
        position.play(position.legal_moves()[0])
    assert whistfmt.solve(position) == {}

"""The page as each engine prints it."""

import re

import pytest

from helpers.printing import ENGINES, PAPERS, printed_pages
from helpers.support import ROOT, bid, bid_whist, sheet, whist, whist_play

EVENTS = ROOT / "examples" / "events"
each_paper = pytest.mark.parametrize("paper", PAPERS)
pytestmark = pytest.mark.parametrize("engine", ENGINES)


def game(table, hands):
    """The sides take turns to make a bid of 4."""
    deals = [bid(("NS", "EW")[hand % 2], "4 Uptown", "10") for hand in range(hands)]
    return f'[Table "{table}"] [NS "Aces{table}"] [EW "Kings{table}"]\n\n{sheet(*deals)}\n\n'


@each_paper
def test_each_game_of_a_tournament_is_whole_on_one_page(write_page, engine, paper):
    pages = printed_pages(write_page(record=EVENTS / "tournament.csv"), engine, paper)
    pages[-1] = pages[-1].partition("Ranked by")[0]
    games = [part for page in pages for part in re.split(r"Round \d, Table \d", page)[1:]]
    assert [part.count(" by ") for part in games] == [3, 1, 3, 2, 2, 2]
    assert all("NS: " in part and "win the game" in part for part in games)
    assert all(page.startswith(("Round", "Standings")) for page in pages[1:])


@each_paper
def test_a_drive_of_24_deals_fits_one_page(write_page, engine, paper):
    first, *_ = printed_pages(write_page(record=EVENTS / "drive.csv"), engine, paper)
    assert "\n1 1 Hearts Ada & Gus Bea & Hal 7 6\n" in first
    assert "\n8 3 Spades Fay & Ivo Ada & Ken 9 4" in first


@each_paper
def test_games_of_many_lengths_keep_their_names_and_their_charts(write_page, engine, paper):
    # Some are about a page long, so that the foot of the page falls at a row or at the chart.
    lengths = [60, 3, 9, 20, *range(36, 52, 2), 2]
    games = "".join(game(table, hands) for table, hands in enumerate(lengths, start=1))
    pages = printed_pages(write_page(record=bid_whist(games, "target=500")), engine, paper)
    assert "Standings" in "".join(pages[-2:])
    for page in filter(None, "\f".join(pages).partition("Standings")[0].split("\f")):
        named = set(re.findall(r"NS: Aces(\d+)", page))
        assert named and named == set(re.findall(r"by (?:Aces|Kings)(\d+)", page))
        assert len(re.findall(r"EW \d+$", page, re.M)) == page.count("The game is unfinished.")
    assert sum(page.count("4 Uptown") for page in pages) == sum(lengths)
    for table in (2, 3, 4):
        assert sum(f"NS: Aces{table} " in page for page in pages) == 1


def test_each_deal_with_cards_has_its_round_and_table(write_page, engine):
    deal = whist_play("1. N: SA ST S7 S4\n*").replace('[Game "Whist"]\n\n', '[Hand "1"]')
    record = whist("".join(f'[Round "3"] [Table "{table}"]\n\n{deal}\n' for table in (1, 2)))
    text = "\n".join(printed_pages(write_page(record=record), engine))
    assert re.findall(".*Hand 1", text) == ["Round 3, Table 1: Hand 1", "Round 3, Table 2: Hand 1"]

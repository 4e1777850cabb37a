"""`whistfmt record` in a real pseudo-terminal."""

import termios

from helpers.dealer import deal
from helpers.support import HANDS, codes, figures, whist_play, winners
from helpers.terminal import UP, Terminal
from helpers.typist import answers


def test_a_deal_killed_half_way_is_valid_and_is_taken_up(tmp_path):
    path, hand = tmp_path / "night.whist", deal(4, "Bid Whist")
    lines = ["bid", "Ada Ben Cleo Dev", hand.tags["Dealer"], *answers(hand)]
    first, (lead, *rest) = lines[:11], lines[11].split()
    with Terminal("record", path) as terminal:
        terminal.press("", "Game>")
        terminal.press("\r".join([*first, lead, ""]), "Trick 6: ")
        terminal.process.kill()
    assert codes(path.read_text()) == []
    assert winners(path.read_text()).startswith("".join(hand.winners[:5]))
    with Terminal("record", path) as terminal:
        assert lead.upper() in terminal.press("", "plays>").partition("Trick 6: ")[2]
        terminal.press("\r".join([" ".join(rest), *lines[12:], ""]), "Hand 2 |")
        assert terminal.finish("\x04") == 0
        assert termios.tcgetattr(terminal.slave) == terminal.settings
    assert winners(path.read_text()) == "".join(hand.winners)
    assert figures(path.read_text(), "books") == [(hand.books, 13 - hand.books)]


def test_tab_a_refusal_a_renege_undo_and_ctrl_c(tmp_path):
    path = tmp_path / "night.whist"
    with Terminal("record", path, "--game", "whist") as terminal:
        terminal.press("", "Names>")
        assert "books NS 0 EW 0" in terminal.press(f"\rW\r{HANDS}\rc2\rsa\r", "East plays>")
        menu = terminal.press("\t", "SJ").partition("East plays>")[2]
        assert sorted(set(menu.split()) - {"S"}) == ["SJ", "SQ", "ST"]
        terminal.press("\x15t 7 k\r", "West cannot play SK, which is North's card")
        terminal.press(UP, "East plays> t 7 k")
        assert "books NS 1 EW 0" in terminal.press("\x7f4\r", "Trick 2")
        terminal.press("sk h2\r", "East played H2 to a spade lead while holding SQ and SJ")
        terminal.press("y\r", "South plays>")
        assert "^R H2" in path.read_text()
        terminal.press("\x1a", "Taken back: sk h2")
        terminal.press("help\r", "claim SIDE")
        assert terminal.finish("sk\x03") == 130
    assert path.read_text().endswith(" 1. N: SA ST S7 S4\n*\n")


def test_a_doubtful_score_is_asked_about(tmp_path):
    path = tmp_path / "night.whist"
    with Terminal("record", path, "--scores", "--game", "bid-whist") as terminal:
        terminal.press("", "Names>")
        terminal.press("Ada, Ben, Cleo, Dev\rben 4 down 2\r", "could mean downtown or a set")
        terminal.press("1\r", "score NS 0 EW -4")
        assert terminal.finish("quit\r") == 0
    assert figures(path.read_text(), "books") == [(5, 8)]


def test_a_name_is_shown_as_text_and_nothing_is_written_before_an_entry(tmp_path):
    path, held = tmp_path / "night.whist", '[North "\x1b[2J<b>"]' + whist_play("")
    path.write_text(held)
    with Terminal("record", path) as terminal:
        terminal.press("", "North (\\x1b[2J<b>) leads>")
        assert terminal.finish("\x04") == 0
    assert path.read_text() == held

import signal

import pytest

from helpers.support import ROOT, bid_play

termios = pytest.importorskip("termios", reason="there are no pseudo-terminals here")

from helpers.terminal import DOWN, END, LEFT, RIGHT, UP, Terminal  # noqa: E402

GAME = ROOT / "examples" / "bid-whist-game.whist"


def test_the_keys_move_by_card_trick_and_deal():
    with Terminal("replay", GAME) as terminal:
        assert "q quit" in terminal.press("", "West deals.").split("\n")[-1]
        terminal.press(RIGHT * 2, "East bids 3Down.")
        terminal.press(LEFT, "North passes.")
        terminal.press(DOWN, "South leads.")
        assert "A joker is a trump" in terminal.press(DOWN, "North wins trick 1 with BJ.")
        terminal.press(DOWN + DOWN + UP, "South wins trick 2")
        assert "Total: NS 4, EW 0" in terminal.press(END, "NS took 10 books and EW 3.")
        terminal.press("nn", "Deal 3")
        terminal.press("p", "Deal 2")
        assert "LJ should have been played" in terminal.press("f", "Deal 4")
        assert terminal.finish("q") == 0


def test_the_table_shows_a_downtown_hand_with_its_jokers_among_the_trumps():
    with Terminal("replay", GAME, "--deal", 2, "--trick", 1) as terminal:
        screen = terminal.press("", "East leads.")
        assert "♥ BJ 2 3 4 6 J K" in screen
        assert "EW need 10" in screen and "Books: NS 0, EW 1" in screen
        screen = terminal.press(RIGHT, "South may play")
        assert "▸ South" in screen
        assert "LJ ♥8 ♥10" in screen
        assert "BJ*" in screen


def test_one_seat_sees_the_other_hands_face_down():
    with Terminal("replay", GAME, "--deal", 2, "--trick", 1, "--seat", "north") as terminal:
        screen = terminal.press("", "East leads.")
        assert "♣ 2 6 7 9 Q" in screen
        assert ("BJ" in screen, "♠A" in screen, screen.count("░░")) == (False, False, 36 + 12)


@pytest.mark.parametrize(
    ("how", "status"), [("q", 0), ("\x1b", 0), ("\x03", 130), (signal.SIGTERM, 143)]
)
def test_the_terminal_is_restored(how, status):
    with Terminal("replay", GAME) as terminal:
        terminal.press("", "West deals.")
        assert termios.tcgetattr(terminal.slave) != terminal.settings
        if not isinstance(how, str):
            terminal.process.send_signal(how)
        assert terminal.finish(how if isinstance(how, str) else "") == status
        assert termios.tcgetattr(terminal.slave) == terminal.settings
        assert terminal.output.rindex(b"\x1b[?1049l") > terminal.output.rindex(b"\x1b[?1049h")
        assert not terminal.screen.cursor.hidden
        assert b"Traceback" not in terminal.output


def test_markup_and_control_characters_are_text_and_long_notes_can_be_read(tmp_path):
    path = tmp_path / "deal.whist"
    note = "[red]not markup[/red] \x1b[2J" + " and so on" * 70 + " the end"
    path.write_text(
        bid_play("4 Up Spades", '[North "[bold]Ada"]').replace("[Kitty", f"{{{note}}}[Kitty")
    )
    with path.open() as piped, Terminal("replay", "-", stdin=piped) as terminal:
        screen = terminal.press("", "m for more")
        assert "[bold]Ada" in screen
        assert r"[red]not markup[/red] \x1b[2J" in screen
        terminal.press("mm", "the end")


def test_a_window_that_is_too_small_says_so():
    with Terminal("replay", GAME, COLUMNS="45") as terminal:
        assert "needs 80x24" in terminal.press("", "West deals.")


def test_the_table_is_drawn_again_when_the_window_changes():
    with Terminal("replay", GAME) as terminal:
        assert "needs 80x24" not in terminal.press("", "West deals.")
        termios.tcsetwinsize(terminal.master, (24, 60))
        terminal.press("", "needs 80x24")


def test_alt_with_an_arrow_is_not_taken_for_escape():
    with Terminal("replay", GAME) as terminal:
        terminal.press("", "West deals.")
        terminal.press("\x1b[1;3D" + RIGHT, "North passes.")


def test_a_console_that_is_not_utf_8_gets_letters_for_suits():
    with Terminal("replay", GAME, PYTHONIOENCODING="ascii") as terminal:
        assert "S Q J 9 4" in terminal.press("", "West deals.")
        assert terminal.output.isascii()


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_diagnostics_have_colour_on_a_terminal_unless_it_is_refused(environment, coloured):
    with Terminal("validate", ROOT / "examples" / "faulty", **environment) as terminal:
        assert terminal.finish() == 1
        assert (b"\x1b[" in terminal.output) == coloured


def test_a_long_run_shows_a_progress_bar(tmp_path):
    path = tmp_path / "long.whist"
    path.write_text(GAME.read_text() * 300)
    with Terminal("validate", path) as terminal:
        assert terminal.finish() == 0
        assert b"Checking" in terminal.output
        assert terminal.text.strip() == "Checked 1500 deals in 1 file: no faults."


def test_a_review_shows_each_cards_value_and_goes_to_the_mistake():
    with Terminal("replay", ROOT / "examples" / "ending.whist", "--review") as terminal:
        terminal.press("", "q quit")
        assert "lost the odd trick: SQ wins it." in terminal.press("x", "North plays SA.")
        assert "NS end with 3 after ♠Q; 2 after ♠A" in terminal.press(LEFT, "West plays S7.")


def test_a_reader_enters_an_alternative_and_comes_back():
    with Terminal("replay", ROOT / "examples" / "lesson.whist", "--deal", "Guard") as terminal:
        terminal.press(RIGHT * 5, "In place of H3, any spade?")
        assert "Alternative: any spade?" in terminal.press("a", "such as S4")
        terminal.press(END, "The claim is that this line loses the game.")
        terminal.press("b", "North plays H3.")
        terminal.press("aa", "West plays SQ?")
        terminal.press(LEFT, "West plays SA.")
        terminal.press("bp", "Deal 2")

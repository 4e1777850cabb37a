"""Mending the hands that are finished."""

from random import Random

import pytest

import whistfmt
from whistfmt.entry.conversation.recorder import Recorder
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.entry.edits.file import RecordFile
from whistfmt.formats.defaults import read_defaults

from helpers.support import EXAMPLES, codes, figures, invoke, scored
from helpers.terminal import Terminal

NAMES = "names Ada, Ben, Cleo, Dev"
# NS score 4, EW 4, and then NS 3 to win 7 to 4.
GAME = ["us 4 low 10", "them 4 high 10", "us 3 high 9"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.whist"


def enter(path, *lines, status=0, game="bid-whist"):
    """What a run says."""
    result = invoke("record", path, "--scores", "--game", game, stdin="\n".join(lines))
    assert result.exit_code == status, result.output
    assert status or "error" not in {f.severity for f in whistfmt.validate(whistfmt.load(path))}
    return result.output


def column(path, name):
    return figures(path.read_text(), name)


@pytest.fixture(params=["in the same run", "after a restart"])
def correct(request, path):
    def run(lines, *corrections, **options):
        if request.param == "in the same run":
            return enter(path, *lines, *corrections, **options)
        enter(path, *lines, game=options.get("game", "bid-whist"))
        return enter(path, *corrections, **options)

    return run


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("hand 1 result 11", (5, 0)),
        ('Hand 1: [Result "11"]', (5, 0)),
        ("hand 1 contract 5 low", (-5, 0)),
        ("deal 1 declarer them", (0, 4)),
        ("hand 1 them 5 no set", (0, -10)),
        ("hand 1 pass", None),
        ("hand 1 renege us", (-4, 0)),
    ],
)
def test_hand_n_corrects_that_hand_and_no_other(line, points, correct, path):
    assert "Hand 1: " in correct(GAME[:2], line)
    assert (column(path, "hand"), column(path, "points")) == (["1", "2"], [points, (0, 4)])


def test_a_hand_of_whist_keeps_what_the_new_line_does_not_give(correct, path):
    correct(["us 9 hearts (close)", "them 8"], "hand 1 us 7", game="whist")
    assert (column(path, "points"), column(path, "trump")) == ([(1, 0), (0, 2)], ["H", None])
    assert "{close}" in path.read_text()


def test_it_shows_the_new_totals_and_where_a_game_now_ends(correct):
    said = correct(GAME, "hand 1 result 13")
    assert "A game now ends at hand 1, won by NS." in said
    assert "After hand 3 the total is now NS 3 EW 4." in said
    assert "The game that was won by NS at hand 3 no longer ends there." in said


@pytest.mark.parametrize("line", ["hand 3 them 3 high 9", "declarer them"])
def test_it_says_when_the_winner_changes(line, correct, path):
    assert "the game at hand 3 is won by EW, not won by NS" in correct(GAME, line)
    assert column(path, "game_winner") == [None, None, "EW"]


def test_a_deleted_hand_leaves_the_others_their_numbers(correct, path):
    assert "Hand 2 is deleted" in correct(GAME, "delete hand 2", "them 3 low 9")
    assert (column(path, "hand"), column(path, "total")) == (list("134"), [(4, 0), (7, 0), (0, 3)])


def test_the_last_or_only_hand_can_be_deleted_and_entered_again(correct, path):
    correct([NAMES, GAME[0]], "delete hand 1", "Ben 3 low 9")
    assert (column(path, "hand"), column(path, "total")) == (["1"], [(0, 3)])


def test_deleting_a_hand_keeps_the_match_tags_that_stood_in_it(path):
    path.write_text('[Game "Whist"] [Hand "1"] [Result "NS 7"]\n[Hand "2"] [Result "NS 9"]\n')
    enter(path, "delete hand 1", game="whist")
    assert column(path, "total") == [(3, 0)]


def test_a_tag_can_be_deleted(correct, path):
    correct([GAME[0], "renege us", GAME[1]], "hand 1 delete renege")
    assert column(path, "total") == [(4, 0), (4, 4)]


def test_written_totals_and_a_carried_score_follow_a_correction(correct, path):
    lines = [NAMES, GAME[0], "total us 4 them 0", "names Ada, Ben, Cleo, Eve", "standing NS 4 EW 0"]
    said = correct([*lines, GAME[1], "total us 4 them 4"], "hand 1 result 12")
    assert "The Total written in hand 2 is changed to NS 6 EW 4." in said
    assert (column(path, "total"), codes(path.read_text())) == ([(6, 0), (6, 4)], [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hand 7 result 9", "there is no hand 7"),
        ("delete hand 7", "there is no hand 7"),
        ("hand 1", "nothing follows hand 1"),
        ("hand 3 result 9", "Result follows a deal"),
        ("hand 1 total us 9 them 0", "in hand 1, Total is NS 9"),
        ("hand 1 us 4 down 2", "could mean downtown or a set"),
        ("1. us 4 low 11", "to correct it, write: hand 1 us 4 low 11"),
        ("#1 result 11", "to correct it, write: hand 1 result 11"),
    ],
)
def test_a_correction_that_is_not_certain_is_refused(line, reason, correct):
    assert reason in correct(GAME[:2], line, status=1)


def test_a_note_may_number_each_game_from_1(path):
    numbered = [f"{n}. {line}" for n, line in enumerate(GAME, start=1)]
    enter(path, *numbered, *numbered)
    assert column(path, "game_winner") == [None, None, "NS"] * 2
    assert "write: hand 8 " in enter(path, *numbered[:2], numbered[1], status=1)


def test_a_repeated_number_can_be_taken_as_a_new_hand(path):
    file = RecordFile(path)
    recorder = Recorder(file.draft(read_defaults("Whist", None), True), file.save)
    for line in (NAMES, "1. us 9", "1. them 8", "2"):
        recorder.take(line)
    assert column(path, "points") == [(3, 0), (0, 2)]


def test_a_note_that_begins_again_with_hand_1_overwrites_nothing(correct):
    note = [f"Hand {n}: {line}" for n, line in enumerate(GAME, start=1)]
    assert "for a new hand, leave out the number" in correct(note, *note, status=1)


@pytest.mark.parametrize("form", ["Hand {} - {}", "hand {} {}", "Hand {}: {}"])
@pytest.mark.parametrize("hands", [2, 3])
def test_a_piped_note_that_is_numbered_afresh_in_any_way_is_refused(form, hands, correct):
    note = [form.format(n, line) for n, line in enumerate(GAME[:hands], start=1)]
    assert "leave out the number" in correct(note, *note, status=1)


def test_a_note_may_skip_a_number_and_hands_may_be_corrected_backwards(path):
    enter(path, *(f"Hand {n}: us 3 low 9" for n in (1, 2, 4)))
    enter(path, "hand 2 them 3 low 9", "hand 1 them 3 low 9")
    assert (column(path, "hand"), column(path, "total")[-1]) == (["1", "2", "4"], (3, 6))


def test_deals_with_no_hand_tag_keep_their_numbers_too(path):
    path.write_text('[Game "Whist"]\n\n' + "\n".join(f'[Result "NS {n}"]\n' for n in (7, 8, 6, 5)))
    enter(path, "delete hand 1", "hand 3 result EW 9", game="whist")
    assert column(path, "points") == [(2, 0), (0, 3), (0, 2)]


@pytest.mark.parametrize(
    ("lines", "total"),
    [(["hand 1 result 13", "hand 1 result 10"], (4, 4)), (["delete hand 1"], (0, 4))],
)
def test_a_carried_score_never_goes_stale(lines, total, correct, path):
    correct([NAMES, GAME[0], "names Ada, Ben, Cleo, Eve", "standing NS 4 EW 0", GAME[1]], *lines)
    assert column(path, "total")[-1] == total


@pytest.mark.parametrize("line", ["hand 2 names Ada, Ben, Cleo, Eve", "hand 2 event: Cup"])
def test_new_names_for_an_earlier_hand_do_not_cut_its_game_unasked(line, path):
    enter(path, NAMES, *GAME)
    assert "hand 2 standing NS 4 EW 0" in enter(path, line, status=1)
    enter(path, "hand 2 standing NS 4 EW 0", line)
    assert column(path, "total")[-1] == (7, 4)


@pytest.mark.parametrize("line", ["renege them", "result 10"])
def test_what_follows_a_deal_never_goes_to_one_that_is_only_begun(line, path):
    assert "put its number first" in enter(path, GAME[0], "dealer N", line, status=1)
    assert "there is no hand 2" in enter(path, f"hand 2 {line}", status=1)


def test_a_renege_after_a_total_brings_the_total_up_to_date(correct, path):
    correct([GAME[0], "total us 4 them 0"], "renege them")
    assert column(path, "total") == [(7, 0)]


def test_a_piped_line_for_the_coming_hand_says_so(path):
    assert "That goes to hand 2." in enter(path, GAME[0], "dealer N", GAME[1])


def test_a_line_does_not_replace_what_the_line_before_gave(path):
    said = enter(path, "trump hearts", "us 9 spades", game="whist", status=1)
    assert "an earlier line gave hand 1 the Trump H" in said


def test_a_line_of_tags_is_still_a_new_deal(path):
    enter(path, GAME[0], '[Declarer "E"] [Contract "4 Up"] [Result "10"]')
    assert column(path, "total") == [(4, 0), (4, 4)]


def test_a_late_date_goes_to_this_run_and_not_to_last_weeks(path):
    enter(path, *GAME)
    enter(path, GAME[0], "date Friday", GAME[1])
    text = path.read_text()
    assert text.index('[Hand "3"]') < text.index("Friday") < text.index('[Hand "4"]')
    assert "No hand has the new Date yet: hand 6 will" in enter(path, "date Saturday")


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("event: Cup {at home}", "{at home}"),
        ('[Date "Friday"] [Dealer "N"]', '[Dealer "N"]'),
        ('[Date "Friday"] [Declarer "N"] [Contract "3 Up"] [Result "9"]', '"3 Uptown"'),
    ],
)
def test_a_late_tag_loses_nothing_else_that_is_on_its_line(line, kept, path):
    enter(path, GAME[0], line, GAME[1])
    assert kept in path.read_text()


def test_names_can_be_mended_from_an_earlier_hand(correct, path):
    correct([NAMES, *GAME], "hand 1 names Ada, Benn, Cleo, Dev")
    assert [players["E"] for players in column(path, "players")] == ["Benn"] * 3


def test_sheet_shows_the_hands_so_far_and_writes_nothing(path):
    assert enter(path, GAME[0], "sheet", GAME[1]).count("Downtown") == 2
    held = path.read_text()
    assert "4   4" in enter(path, "sheet") and path.read_text() == held


def test_a_hand_with_cards_is_corrected_and_the_other_lines_keep_their_bytes(path):
    (example,) = [each for each in EXAMPLES if each.stem == "bid-whist-game"]
    path.write_bytes(before := example.read_bytes().replace(b"\n", b"\r\n"))
    assert invoke("record", path, stdin="hand 2 result 9").exit_code == 1
    assert invoke("record", path, stdin="hand 2 { What a lead").exit_code == 0
    assert path.read_bytes().replace(b" {What a lead}", b"") == before
    assert "What a lead" in path.read_text().split('[Hand "')[2]


def test_any_corrections_give_the_sheet_that_the_right_lines_would_and_undo_takes_them_back(path):
    random = Random(1)

    def any_hand():
        bid = f"{random.choice(['us', 'them'])} {random.randint(3, 5)} high"
        return random.choice([f"{bid} {random.randint(8, 13)}", f"{bid} set", "pass"])

    file = RecordFile(path)
    recorder = Recorder(file.draft(read_defaults("Bid Whist", None), True), file.save)
    recorder.take(NAMES)
    hands, states = {}, []
    for _ in range(60):
        states.append(path.read_bytes())
        number = random.choice([*hands, None, None]) if random.random() < 0.6 else None
        if number is None:
            hands[recorder.draft.label] = line = any_hand()
        elif random.random() < 0.3 and len(hands) > 1:
            line = f"delete hand {number}"
            del hands[number]
        else:
            hands[number] = any_hand()
            line = f"hand {number} {hands[number]}"
        recorder.take(line)
    enter(clean := path.with_stem("clean"), *hands.values())
    assert column(path, "total") == column(clean, "total")
    assert column(path, "hand") == list(hands)
    for state in reversed(states):
        recorder.take("undo")
        assert path.read_bytes() == state
    recorder.take("undo")
    with pytest.raises(RefusedError):
        recorder.take("undo")


def test_the_questions_at_a_keyboard(path):
    with Terminal("record", path, "--scores", "--game", "bid-whist") as terminal:
        terminal.press("", "Names>")
        terminal.press("Ada, Ben, Cleo, Dev\r1. us 3 low 9\r1. us 4 low 10\r", "corrects hand 1")
        terminal.press("1\r", "score NS 4 EW 0")
        terminal.press("ben 4 high set\rrenege Ada\r", "needs its books")
        terminal.press("6\r", "in place of")
        terminal.press("names Ada, Ben, Cleo, Eve\r", "Does the game go on>")
        terminal.press("yes\r", "The game goes on from NS 4 EW -4")
        terminal.press("cleo 3 low 9\r", "total NS 7 EW -4")
        terminal.press("sheet\r", "Ada & Cleo win the game, 7 to -4")
        assert terminal.finish("quit\r") == 0
    assert column(path, "books")[1] == (4, 9)


class TestTheSharedCases:
    @pytest.fixture
    def run(self, cases, path):
        def run(name, status=0):
            return enter(path, (cases / "entry" / f"{name}.txt").read_text(), status=status)

        return run

    def test_earlier_hand(self, run, path):
        run("earlier-hand")
        assert column(path, "total")[-1] == (5, 4)

    def test_hand_2_again(self, run, path):
        run("hand-2-again")
        assert column(path, "points") == [(4, 0), (0, -4), (0, 3)]

    def test_contract_after(self, run, path):
        run("contract-after")
        assert column(path, "points") == [(-5, 0), (0, 4)]

    def test_late_event(self, run, path):
        run("late-event")
        data = whistfmt.to_data(whistfmt.load(path))
        assert (data["event"], data["date"], len(data["deals"])) == ("Christmas", "Dec 26", 1)

    def test_renege_after_set(self, run):
        assert "needs its books" in run("renege-after-set", status=1)

    def test_substitute(self, run, path):
        advice = run("substitute").split("To carry it on, enter: ")[1].splitlines()[0]
        enter(path, advice)
        assert scored(path.read_text())["deals"][-1]["game_winner"] == "NS"

    def test_comment_after_restart(self, cases, path):
        path.write_bytes((cases / "entry" / "comment-after-restart.whist").read_bytes())
        assert "hand 1" in enter(path, "{ lucky", "Ray 4 high 10")
        first, second = whistfmt.to_data(whistfmt.load(path))["deals"]
        assert ("lucky" in str(first), "lucky" in str(second)) == (True, False)


def test_a_note_that_numbers_a_new_round_afresh_does_not_overwrite_hand_1(path):
    lines = ["Hand 1: us 4 high 10", "Hand 2: us 4 high set", "round 2", "Hand 1: them 4 low 10"]
    assert "already has this number" in enter(path, *lines, status=1)


def test_a_sheet_with_totals_for_one_side_can_be_corrected_once_it_is_converted(path):
    rows = "Hand,Bidder,Bid,Books,Us,Them\n1,N,4 up,10,4,\n2,E,4 up,10,,4"
    whistfmt.dump(whistfmt.loads(rows, format="csv", game="Bid Whist"), path)
    enter(path, "hand 1 result 11")
    assert column(path, "total") == [(5, 0), (5, 4)]


def test_a_star_leaves_the_rest_of_the_calls_unknown(path):
    lines = ["", "W", "", "p 4up", "*", "W 5 low hearts"]
    result = invoke("record", path, "--game", "bid-whist", stdin="\n".join(lines))
    assert result.exit_code == 0, result.output
    assert "Pass 4Up *" in path.read_text()
    assert column(path, "contract") == ["5 Downtown Hearts"]

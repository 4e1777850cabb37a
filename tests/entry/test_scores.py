"""`whistfmt record --scores`."""

import pytest

from helpers.support import canonical, codes, figures, invoke

NAMES = '[Game "Bid Whist"] [North "Ada Lovell"] [East "Ben"] [South "Cleo"] [West "Dev"]\n'


def enter(path, note, *options):
    return invoke("record", path, "--scores", *options, stdin=note)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "night.whist").write_text(NAMES)
    return tmp_path / "night.whist"


@pytest.mark.parametrize(
    ("line", "declarer", "contract", "points"),
    [
        ("us 4 low made 5", "NS", "4 Downtown", (5, 0)),
        ("them 5 high set", "EW", "5 Uptown", (0, -5)),
        ("Ada 4 no 10", "N", "4 NT", (8, 0)),
        ("ada lovell bid four uptown in hearts, took 11", "N", "4 Uptown Hearts", (5, 0)),
        ("3) Ben and Dev 4 no trump, went set.", "EW", "4 NT", (0, -8)),
        ("• We 4♠↓ – made 10", "NS", "4 Downtown Spades", (4, 0)),
        ("Hand 2: West 4 down 10", "W", "4 Downtown", (0, 4)),
        ("us 4 down down 2", "NS", "4 Downtown", (-4, 0)),
        ("us 4 high down by 2", "NS", "4 Uptown", (-4, 0)),
        ("us 4 set 2", "NS", "4", (-4, 0)),
        ("them 4 low 5 books", "EW", "4 Downtown", (0, -4)),
        ("them 4 low took 5", "EW", "4 Downtown", (0, -4)),
        ("hand 1 us 4 low got 10", "NS", "4 Downtown", (4, 0)),
        ("us 7 low Boston!", "NS", "7 Downtown", (28, 0)),
        ("us\t3 no +1", "NS", "3 NT", (8, 0)),
        ("#1 them 5 high set 😭", "EW", "5 Uptown", (0, -5)),
        ("Deal 3: us 4 low 10 # at last", "NS", "4 Downtown", (4, 0)),
        ("thrown in", None, "Pass", None),
    ],
)
def test_a_line_in_a_players_words(path, line, declarer, contract, points):
    assert enter(path, line).exit_code == 0
    text = path.read_text()
    assert text.startswith(NAMES) and codes(text) == []
    row = [figures(text, name) for name in ("declarer", "contract", "points")]
    assert row == [[declarer], [contract], [points]]


@pytest.mark.parametrize(
    ("line", "trump", "points"),
    [
        ("us 9", None, (3, 0)),
        ("them 6", None, (1, 0)),
        ("us 5 them 8", None, (0, 2)),
        ("9-4", None, (3, 0)),
        ("hearts, us 2 by cards", "H", (2, 0)),
        ("them took 8 no trump", "NT", (0, 2)),
        ("us 7 spades honours them 2", "S", (1, 2)),
    ],
)
def test_a_line_of_whist(tmp_path, line, trump, points):
    path = tmp_path / "new.whist"
    assert enter(path, line, "--game", "whist", "--rules", "english").exit_code == 0
    assert [figures(path.read_text(), name) for name in ("trump", "points")] == [[trump], [points]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_whole_note_makes_a_canonical_file(tmp_path, encoding):
    note = [
        "# Friday",
        "names Zoë & Cleo vs Ben & Dev",
        "zoë 4 low made 5 (a near thing)",
        "",
        "them 5 high set ; no surprise",
        "- total us 5 them -5 (so far)",
        "end time",
    ]
    path = tmp_path / "new.whist"
    result = enter(path, "\r\n".join(note).encode(encoding), "--game", "bid-whist")
    text = path.read_text(encoding="utf-8")
    assert text == canonical(text) and codes(text) == []
    assert figures(text, "game_winner") == [None, "NS"]
    assert all(f"{{{each}}}" in text for each in ("Friday", "a near thing", "no surprise"))
    assert result.stdout.endswith("new.whist has 2 deals.\n")


def test_what_follows_a_deal_goes_to_it_in_a_later_run_too(path):
    for line in ("us 4 low 10", "result 7 books", "renege EW", "renege EW", "total us 7 them 0"):
        assert enter(path, line).exit_code == 0
    held = path.read_text()
    assert figures(held, "books") == [(13, 0)]
    assert enter(path, "# Saturday\nthem 3 low 9").exit_code == 0
    assert path.read_text().startswith(held)


def test_a_player_may_have_a_tags_name_and_a_new_match_is_told(path):
    result = enter(path, "us 3 up 9\nnames Kitty, B, C, D\nKitty 4 no 10")
    assert "A new match begins.\nHand 2: North 4 NT" in result.stdout


@pytest.mark.parametrize("line", ["us +3", "honours us 2"])
def test_a_line_of_whist_that_is_refused(tmp_path, line):
    assert enter(tmp_path / "new.whist", line, "--game=whist", "--rules=english").exit_code == 1


def test_points_lost_say_nothing_of_the_books(tmp_path):
    path = tmp_path / "new.whist"
    assert enter(path, "us 5 high -5\n(Ben overbid)\nthem 4 low -1", "--game=bid").exit_code == 0
    assert figures(path.read_text(), "books") == [None, (4, 9)]
    assert figures(path.read_text(), "points") == [(-5, 0), (0, -4)]


def test_a_pipe_is_never_asked_for_names(tmp_path):
    result = enter(tmp_path / "new.whist", "Ada Ben Cleo Dev\n", "--game", "bid-whist")
    assert result.exit_code == 1 and "names Ada, Ben" in result.stderr


def test_every_bad_line_is_reported_by_its_number_and_nothing_is_written(path):
    bad = {
        "us 4 down 2": "downtown or a set",
        "us 4 low 5": "over six, or all the books",
        "Zed 4 low 10": '"Zed" is not',
        "us 4 low": "no result",
        "4 low 10": "does not say who bid",
        "us 2 low 10": "lowest bid is 3",
        "us 4 low made": "cannot be scored",
        "us 3 low +4": "could be the deal's points",
        "us 4 low 10 ish": '"10 ish" is not a result',
        "WE 4 low 10": "West and East",
        "total us 9 them 0": "Total",
        "us 4 - them 0": "a figure for each side",
        "us 4 down 2 books": "downtown or a set",
        "Round 2: them 4 low 10": '"Round" is not',
        "Table talk by Ben": '"Table" is not',
        "us 4 low 10 (a) them 4 low 10 (b)": "is not a result",
        "us 4 low made 5; them 4 high set": "looks like another deal",
        "date 12/3 us 4 low made 5": "looks like another deal",
        "us 4 high got 5": "over six, or all the books",
        "us 4 high made 5 books": "over six, or all the books",
        "quit": "only the last line",
        "x" * 20_000: "over 5,000 characters",
    }
    result = enter(path, "\n".join(["us 3 up 9", "", *bad]))
    errors = [line for line in result.stderr.splitlines() if line.startswith("error")]
    for number, (error, reason) in enumerate(zip(errors, bad.values(), strict=True), start=3):
        assert error.startswith(f"error: line {number}: ") and reason in error
    assert (result.exit_code, path.read_text()) == (1, NAMES)


def test_each_rewording_that_a_hint_gives_is_taken(path):
    hint = enter(path, "us 4 down 2").stderr.partition("hint:")[2]
    assert enter(path, "\n".join(f"us {each}" for each in hint.split('"')[1::2])).exit_code == 0
    assert figures(path.read_text(), "books") == [(8, 5), (8, 5), (2, 11)]

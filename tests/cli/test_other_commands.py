import csv
import io
import json
import os
from random import Random

import pytest
from hypothesis import given, settings

import whistfmt
from whistfmt.cli.app import app_for
from whistfmt.game.rules import OPTIONS

from helpers.dealer import seeds
from helpers.support import (
    EXAMPLES,
    FAULTY,
    bid,
    bid_whist,
    codes,
    invoke,
    sheet,
    spawn,
    trials,
    whist_play,
)

GAME, BOSTON, _, RUBBER, *_ = EXAMPLES


def test_version_and_help():
    assert invoke("--version").stdout == f"whistfmt {whistfmt.__version__}\n"
    for command in ("validate", "score", "replay", "convert", "fmt", "explain", "rules", "schema"):
        assert command in invoke("--help").stdout
        assert invoke(command, "--help").exit_code == 0


def test_the_score_sheet_has_deals_games_the_rubber_and_standings():
    lines = [" ".join(line.split()) for line in invoke("score", RUBBER).stdout.splitlines()]
    assert "1 W Clubs 8 5 4 . 4 0 honours NS 2" in lines
    assert (
        "Ada & Cleo win the game, 8 to 0: a treble. They win the rubber, worth 5 points." in lines
    )
    assert lines[-2:] == ["Ada & Cleo 2 13", "Ben & Dev 1 5"]


def test_several_files_share_one_report():
    report = json.loads(invoke("score", GAME, BOSTON, "--format", "json").stdout)
    rows = [(row["file"], row["deal"], row["match"]) for row in report["deals"]]
    assert rows[-2:] == [(str(GAME), 5, 1), (str(BOSTON), 1, 2)]
    assert [match["games"][0]["winner"] for match in report["matches"]] == ["EW", "NS"]
    first = {"partnership": "Ada & Cleo", "games": 1, "points": 4 + 28, "sets": 1, "bostons": 1}
    assert report["standings"][0] == first


def test_score_gives_what_it_can_of_a_faulty_record():
    result = invoke("score", FAULTY[1], "--format", "json")
    assert json.loads(result.stdout)["deals"][-1]["total"] == {"NS": -2, "EW": 5}
    assert (result.exit_code, "error[illegal-bid]" in result.stderr) == (1, True)


def test_csv_is_flat_and_keeps_text_as_text_and_numbers_as_numbers():
    names = '[North "=1+1"] [East "@x, \\"y\\""] [South " -2"] [West "Zoë"]\n\n'
    text = bid_whist(names + sheet(bid("NS", "4 Up", 9), ""))
    first, second = csv.DictReader(
        io.StringIO(invoke("score", "-", "--format", "csv", stdin=text).stdout)
    )
    assert [first[seat] for seat in ("north", "east", "south", "west")] == [
        "'=1+1",
        '\'@x, "y"',
        "' -2",
        "Zoë",
    ]
    assert (first["points_ns"], first["books_ew"], second["total_ns"]) == ("-4", "4", "")


def test_a_partnership_is_one_in_the_standings_of_several_files(tmp_path):
    deal = '[Game "Bid Whist"]{}\n\n[Declarer "{}"] [Contract "4 Up Spades"] [Result "{}"]\n'
    (tmp_path / "a.whist").write_text(deal.format('[North "Ada"] [South "Bo"]', "N", "NS 11"))
    (tmp_path / "b.whist").write_text(deal.format('[East "bo"] [West "Ada"]', "W", "EW 9"))
    sheet = json.loads(invoke("score", tmp_path, "--format", "json").stdout)
    # Eleven books score 5, and a set at 4 loses 4.
    expected = {"partnership": "Ada & Bo", "games": 0, "points": 1, "sets": 1, "bostons": 0}
    assert sheet["standings"][0] == expected
    rows = invoke("score", tmp_path, "--format", "csv").stdout.splitlines()
    assert [row["match"] for row in csv.DictReader(rows)] == ["1", "2"]


def test_replay_prints_a_transcript_when_piped():
    lines = invoke("replay", GAME, "--deal", 4, "--trick", 5).stdout.splitlines()
    tricks = [line for line in lines if line[:2].strip().isdigit()]
    assert (len(tricks), tricks[0]) == (8, " 5. S S8  W HJ  N S2  E CK   North wins   NS 4 EW 2")
    assert lines[-1] == (
        "NS took 9 books, and were given 3 for the renege, which leaves EW 1. "
        "NS score 6 points. The total is NS 4, EW 5."
    )
    assert invoke("replay", GAME).stdout.count("deals.") == 5


def test_replay_gives_its_steps_as_json():
    (deal,) = json.loads(invoke("replay", GAME, "--deal", 2, "--format", "json").stdout)["deals"]
    assert [step["card"] for step in deal["steps"] if step["trick"] == 1] == [
        "BJ",
        "HT",
        "HQ",
        "DQ",
        None,
    ]


@pytest.mark.parametrize("flags", [["--deal", 6], ["--deal", 0], ["--trick", 13], ["--seat", "X"]])
def test_replay_refuses_what_is_not_there(flags):
    assert invoke("replay", GAME, *flags).exit_code == 2


def test_the_page_is_never_written_over_the_record_or_to_an_impossible_name(tmp_path):
    (path := tmp_path / "game.whist").write_text(BOSTON.read_text())
    for page in (path, tmp_path / ("x" * 300)):
        assert invoke("replay", path, "--html", page).exit_code == 2
    assert path.read_text() == BOSTON.read_text()


def test_rules_shows_what_is_in_force():
    rows = [
        line.split()[:3]
        for line in invoke("rules", "Bid Whist", "straight target=11").stdout.split("\n")
    ]
    assert all(
        row in rows
        for row in (["jokers", "0", "*"], ["floor", "-11", "*"], ["made", "books", "bid"])
    )
    result = invoke("rules", "whist", "taget=7")
    assert (result.exit_code, "did you mean target?" in result.stderr) == (2, True)


def test_generate_is_seeded():
    one, same, other = (
        invoke("generate", "--seed", seed, "--matches", 2).stdout for seed in (1, 1, 2)
    )
    assert one == same != other
    assert whistfmt.dumps(whistfmt.loads(one)) == one
    assert len(whistfmt.loads(one)) == 20


@settings(max_examples=trials(60))
@given(seeds)
def test_generated_matches_are_legal_under_any_rules(seed):
    random = Random(seed)
    game = random.choice(list(OPTIONS))
    chosen = {
        option.name: random.choice(
            [*option.words, *option.numbers[:9], *["H,NT"] * (option.name == "trumps")]
        )
        for option in OPTIONS[game]
        if random.random() < 0.4
    }
    if chosen.get("kitty") == "no":
        chosen.pop("jokers", None)
    if chosen.get("bids", "ranked") != "ranked":
        chosen |= {"low-beats-high": "no", "name-trump": "before-kitty"}
    rules = " ".join(f"{name}={value}" for name, value in chosen.items())
    result = invoke("generate", "--game", game, "--rules", rules, "--seed", seed, "--deals", 6)
    assert (result.exit_code, codes(result.stdout)) == (0, [])


def test_the_help_groups_every_command():
    groups = invoke("--help").stdout.split("\n\n")[-6:]
    listed = [line.split()[0] for group in groups for line in group.splitlines()[1:]]
    assert groups[1].startswith("Check and score:\n  validate")
    assert sorted(listed) == sorted(
        each.callback.__name__ for each in app_for([]).registered_commands
    )


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", "record replay review"),
        ("validate --st", "--strict --stdin-filename"),
        ("record night.whist --game b", "bid-whist"),
        ("explain wrong-t", "wrong-trump wrong-total"),
    ],
)
def test_the_shell_completes_commands_options_and_values(typed, offered):
    shell = {"COMP_WORDS": f"whistfmt {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = spawn(env=os.environ | shell | {"_WHISTFMT_COMPLETE": "complete_bash"}, text=True)
    assert sorted(result.stdout.split()) == sorted(offered.split())


@pytest.mark.parametrize("command", ["replay", "diagram"])
def test_one_seats_view_comes_with_no_fault_that_names_a_hidden_card(command):
    record = whist_play("1. N: SA H2 S7 S4\n*")  # East reneges while holding SQ, SJ and ST
    assert "SQ" in invoke(command, "-", stdin=record).stderr
    result = invoke(command, "-", "--seat", "S", stdin=record)
    assert (result.exit_code, "SQ" in result.output) == (1, False)
    assert "whistfmt validate" in result.stderr

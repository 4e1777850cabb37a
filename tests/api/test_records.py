import inspect
import io
import pickle

import pytest

import whistfmt
from whistfmt.check.file import checker

from helpers.support import EXAMPLES, FAULTY, sheet, whist


def test_the_public_surface_is_what_was_promised():
    functions = [name for name in whistfmt.__all__ if name.islower()]
    assert {
        name: " ".join(inspect.signature(getattr(whistfmt, name)).parameters) for name in functions
    } == {
        "load": "file format game rules",
        "loads": "text format game rules",
        "dump": "record file format",
        "dumps": "record format",
        "from_data": "data",
        "to_data": "record",
        "positions": "record",
        "solve": "position",
        "advise": "view samples seed",
        "validate": "record",
        "score": "record",
        "steps": "record deal seat",
    }
    classes = {"Advice", "Diagnostic", "IllegalMove", "Match", "Position", "Record", "Step", "View"}
    assert set(whistfmt.__all__) - set(functions) == classes


def test_the_public_game_is_what_was_promised():
    def public(kind):
        return {name for name in dir(kind) if not name.startswith("_")}

    shared = "game rules phase turn dealer hands kitty turn_up calls declarer discards contract "
    shared += "trump trick tricks winning books reneges moves legal_moves "
    shared += "score suits suit_of strength would_win"
    assert public(whistfmt.Position) == {*shared.split(), "play", "undo", "copy", "view"}
    assert public(whistfmt.View) == {*shared.split(), "seat", "hand", "sample"}
    assert public(whistfmt.Match) == {"deal", "add", "record"}
    arguments = [
        " ".join(inspect.signature(c).parameters) for c in (whistfmt.Position, whistfmt.Match)
    ]
    assert arguments == [
        "game rules dealer hands kitty trump turn_up leader score",
        "game rules seed players",
    ]


def test_going_through_steps_deal_by_deal_checks_each_deal_only_a_few_times(monkeypatch):
    record = whistfmt.loads(whist(sheet(*['[Result "NS 7"]'] * 100), "target=off"))
    replay_deal, followed = checker.replay_deal, []
    monkeypatch.setattr(
        checker, "replay_deal", lambda *given: followed.append(1) or replay_deal(*given)
    )
    totals = [whistfmt.steps(record, deal)[-1].total["NS"] for deal in range(1, 101)]
    assert totals == list(range(1, 101))
    assert len(followed) <= 4 * 100


def test_a_record_pickles_even_after_it_has_been_replayed():
    record = whistfmt.load(FAULTY[1])
    steps = whistfmt.steps(record, 2)
    again = pickle.loads(pickle.dumps(record))
    assert (again, whistfmt.steps(again, 2)) == (record, steps)
    assert whistfmt.validate(again) == whistfmt.validate(record)


def test_a_refused_part_stays_reported_once_after_pickling():
    record = whistfmt.loads(whist('[Result "NS 7]'))
    assert whistfmt.validate(pickle.loads(pickle.dumps(record))) == whistfmt.validate(record)


def test_paths_and_open_files(tmp_path):
    record = whistfmt.load(EXAMPLES[0])
    whistfmt.dump(record, tmp_path / "game.yaml")
    with (tmp_path / "game.yaml").open(encoding="utf-8") as file:
        assert whistfmt.load(file) == record
    whistfmt.dump(record, text := io.StringIO())
    assert whistfmt.loads(text.getvalue()) == whistfmt.from_data(whistfmt.to_data(record)) == record
    assert record != whistfmt.load(EXAMPLES[1])


def test_a_callers_mistakes_are_exceptions():
    record = whistfmt.load(EXAMPLES[1])
    with pytest.raises(FileNotFoundError):
        whistfmt.load("nowhere.whist")
    with pytest.raises(ValueError, match="format must be"):
        whistfmt.dumps(record, format="ptn")
    with pytest.raises(ValueError, match="did you mean english"):
        whistfmt.loads("", game="whist", rules="englsh")
    with pytest.raises(ValueError, match="seat must be"):
        whistfmt.steps(record, seat="X")
    with pytest.raises(ValueError, match="expected a Record"):
        whistfmt.dumps(whistfmt.Match("Whist"))
    with pytest.raises(IndexError, match="no deal 2"):
        whistfmt.steps(record, 2)

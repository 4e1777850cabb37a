import inspect
import io

import pytest

import whistfmt

from support import EXAMPLES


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
        "validate": "record",
        "score": "record",
        "steps": "record deal seat",
    }
    assert set(whistfmt.__all__) - set(functions) == {"Diagnostic", "Record", "Step"}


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
    with pytest.raises(IndexError, match="no deal 2"):
        whistfmt.steps(record, 2)

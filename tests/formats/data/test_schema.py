"""The schema and the reader take the same documents."""

import json
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml
from hypothesis import given, settings

import whistfmt

from helpers.dealer import seeds
from helpers.support import codes, invoke, only, trials

VALIDATOR = jsonschema.Draft202012Validator(json.loads(invoke("schema").stdout))
FROZEN = (Path(__file__).parents[2] / "frozen" / "v1.json").read_text(encoding="utf-8")
VALUES = [None, True, False, 0, 1, 3, 200, -1, 2.0, 2.5, "", "2", "yes", "N", "North", "low", "SA"]
VALUES += ["1 EW 2", "a\nb", "!", [], {}, ["SA"], [1], [None], {"NS": 1}, {"text": "x"}, [{}]]
NAMES = ["leader", "cards", "columns", "marks", "tags", "comments", "hands_from", "call", "NS"]
NAMES += ["repeated", "before", "restart", "event", "dealer", "computed", "number", "version", "x"]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list) and key != "computed":
            yield from places(inner)


def changed(seed):
    random, document = Random(seed), json.loads(FROZEN)
    document["deals"] = [random.choice(document["deals"][:1] + document["deals"])]
    outer, key = random.choice(list(places(document)))
    is_new = isinstance(outer, dict) and random.random() < 0.3
    outer[random.choice(NAMES) if is_new else key] = random.choice(VALUES)
    return document


def disagreement(document):
    record, fits = whistfmt.from_data(document), VALIDATOR.is_valid(document)
    wrong = [fault for fault in whistfmt.validate(record) if fault.code == "syntax"]
    if fits:
        # A schema cannot hold one field against another: a mark's card, or a comment's tag.
        return [
            f for f in wrong if "field_comments." not in f.data_path and "index" not in f.data_path
        ]
    try:
        whistfmt.to_data(record)
    except ValueError:
        return []
    return [error.message for error in VALIDATOR.iter_errors(document)]


@settings(max_examples=trials(500))
@given(seeds)
def test_they_agree_on_a_document_with_any_one_value_changed(seed):
    assert disagreement(changed(seed)) == []


@pytest.mark.parametrize(
    ("fields", "is_taken"),
    [
        ({"play": [{"leader": "North", "cards": ["SA"]}]}, True),
        ({"contract": {"level": 4, "direction": "low"}}, True),
        ({"event": 1894}, True),
        ({"tags": {"Größe_2": "x", "名": "y", "𝒜": "z"}}, True),
        *(({"tags": {name: "x"}}, False) for name in ("a♠", "a–b", "a b", "a\n", "", "🂡")),
        ({"play": [{"cards": ["SA"], "columns": ["SA"]}]}, False),
        ({"score": {"NS": "1 EW 2"}}, False),
    ],
)
def test_where_they_once_differed(fields, is_taken):
    document = {"game": "Bid Whist", "deals": [fields]}
    assert VALIDATOR.is_valid(document) == is_taken
    assert ("syntax" not in codes(json.dumps(document), format="json")) == is_taken


@pytest.mark.parametrize("escape", [r"\U00110000", r"\UFFFFFFFF"])
def test_a_yaml_escape_past_unicode_is_a_diagnostic_without_libyaml(monkeypatch, escape):
    monkeypatch.setattr("whistfmt.formats.data.yaml._LOADER", yaml.SafeLoader)
    fault = only(f'game: Whist\nevent: "{escape}"', format="yaml")
    assert (fault.code, fault.line) == ("syntax", 2)

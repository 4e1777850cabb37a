import json
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import whistfmt

from helpers.dealer import deal, seeds
from helpers.mangle import mangled, samples
from helpers.support import EXAMPLES, FAULTY, PTN, invoke

FROZEN = Path(__file__).parent.parent / "frozen"
SCHEMA = json.loads(invoke("schema").stdout)
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
AWKWARD = [
    "no",
    "007",
    "2026-12-25",
    "1e3",
    "~",
    "null",
    "N",
    "=",
    "a: b",
    "- x",
    " #",
    "\x85",
    "😀",
]
texts = st.one_of(st.sampled_from(AWKWARD), st.text(st.characters(codec="utf-8"), max_size=12))


@st.composite
def records(draw):
    def tag(name):
        value = draw(texts).replace("\n", "").replace("\r", "")
        return '[{} "{}"]'.format(name, value.replace("\\", "\\\\").replace('"', '\\"'))

    def comment():
        text = draw(texts).replace("\r", "")
        braces = "{" + text.replace("{", "").replace("}", "") + "}"
        return draw(st.sampled_from([braces, *(style + text.replace("\n", "") for style in ";%")]))

    lines = []
    for _ in range(draw(st.integers(1, 2))):
        hand = deal(draw(seeds), reneges=1)
        for trick, turn in hand.reneges:
            hand.put(trick, turn, f"^R {hand.tricks[trick][1][turn]}?!")
        hand.put(3, 2, "-")
        hand.put(4, 1, hand.tricks[4][1][1] + " {in the trick}")
        body = hand.text(
            draw(st.sampled_from(["leaders", "columns"])), end=draw(st.sampled_from(["", "*"]))
        )
        lines += [draw(st.sampled_from(["", "% whist 1"])), tag("Event"), "", tag("Hand")]
        lines += [*body.splitlines(), tag("North"), tag("Annotator"), ""]
    for _ in range(draw(st.integers(0, 5))):
        lines.insert(draw(st.integers(0, len(lines))), comment())
    return "\n".join(lines)


@pytest.mark.parametrize("format", ["json", "yaml"])
@given(records())
def test_a_round_trip_gives_what_fmt_gives(format, text):
    record = whistfmt.loads(text)
    converted = whistfmt.dumps(record, format=format)
    again = whistfmt.loads(converted, format=format)
    assert again == record
    assert whistfmt.dumps(again) == whistfmt.dumps(record)
    assert (json.loads if format == "json" else yaml.safe_load)(converted) == whistfmt.to_data(
        record
    )


def test_the_schema_is_sound_and_can_refuse():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    for wrong in ({}, {"deals": [{"dealr": "N"}]}, {"deals": [{"play": [{"cards": []}]}]}):
        assert not VALIDATOR.is_valid(wrong)


def test_all_that_we_write_fits_the_schema():
    records = [whistfmt.load(path) for path in (*EXAMPLES, *FAULTY, FROZEN / "v1.whist")]
    records += [whistfmt.loads(PTN, format="ptn")]
    records += [whistfmt.loads(mangled(samples()["whist"][n % 4], Random(n))) for n in range(40)]
    for record in records:
        if all(fault.code != "syntax" for fault in whistfmt.validate(record)):
            VALIDATOR.validate(json.loads(whistfmt.dumps(record, format="json")))


def test_yaml_has_a_hand_or_trick_a_line_and_quotes_what_looks_typed():
    text = EXAMPLES[1].read_text().replace("Ada", "no").replace("Ben", "007").replace("Cleo", "1e3")
    lines = whistfmt.dumps(whistfmt.loads(text), format="yaml").split("\n")
    assert {'north: "no"', 'east: "007"', 'south: "1e3"'} <= set(lines)
    assert "  - {leader: S, cards: [BJ, H2, H3, H4]}" in lines
    assert "    W: [SJ, S4, S3, H8, H7, H5, H2, D7, D3, CQ, C6, C3]" in lines


def test_a_faulty_word_that_would_be_read_back_as_a_comment_is_refused_by_its_deal():
    text = '[Game "Whist"] [Hand "1"]\n[Hand "2"] [Play "N"]\nN: SA (SK % x\n) S2 S3 S4\n*\n'
    with pytest.raises(ValueError, match="until deal 2 is corrected"):
        whistfmt.dumps(whistfmt.loads(text))

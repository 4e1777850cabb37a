"""A tag given twice is one fault. The tags after it still count, in every view of the deal."""

import pytest

from helpers.support import faults, invoke, whist

CLEAN = whist("""[Annotator "Ada"] [Hand "9"] [Trump "H"] {Hearts again.} [Taken "NS 4 EW 6"]
[Deal "N:AQ.2.. 98..3. 32..2. K7..A."] [Play "S"]
S: S2 S7 SA S8
N: H2 D3 D2 DA
N: SQ S9 S3 SK
[Weather "wet"]""")
REPEATED = CLEAN.replace('[Annotator "Ada"]', '[Annotator "Ada"] [Annotator "Ben"]')


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["score", "--format", "json"], '"hand": "9"'),
        (["replay", "--format", "text"], "{Hearts again.}"),
        (["replay", "--html", "-"], "Weather: wet"),
        (["review", "--annotate"], "S7 SA? S8 {whistfmt: North's SA lost the odd trick"),
        (["review", "--annotate"], '[Annotator "Ben"]'),
        (["convert", "--to", "json"], "Ben"),
    ],
)
def test_what_follows_a_repeated_tag_is_shown(command, shown):
    result = invoke(*command, "-", stdin=REPEATED)
    assert (shown in result.stdout, result.exit_code) == (True, 1)


@pytest.mark.parametrize("tag", ['[Play "S"]', '[Trump "H"]'])
def test_a_tag_that_is_typed_twice_hides_nothing(tag):
    text = CLEAN.replace(tag, f"{tag}\n{tag}")
    assert [(each.code, each.hint) for each in faults(text)] == [
        ("duplicate-tag", "remove one of the two.")
    ]
    assert "S7 SA? S8" in invoke("review", "--annotate", "-", stdin=text).stdout


def test_a_hand_that_is_typed_twice_is_warned_of():
    text = whist('[Hand "1"]\n[Hand "1"] [Result "NS 8"]')
    assert [each.code for each in faults(text)] == ["doubtful-reading"]
    assert faults(text.replace('"1"] [', '"2"] [')) == []


def test_two_equal_results_may_be_two_deals():
    (fault,) = faults(whist('[Result "NS 8"]\n[Result "NS 8"]'))
    assert "blank line" in fault.hint


def test_annotating_again_changes_nothing():
    once = invoke("review", "--annotate", "-", stdin=REPEATED).stdout
    assert "whistfmt:" in once
    assert invoke("review", "--annotate", "-", stdin=once).stdout == once

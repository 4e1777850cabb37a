import pytest

import whistfmt

from helpers.support import PTN, canonical, codes, only, under


def test_ptn_becomes_our_notation():
    text = canonical(PTN, format="ptn")
    assert codes(PTN, format="ptn") == codes(text) == []
    for line in (
        '[Rules "low-beats-high=yes boston=off"]',
        "KQJ.B JT9.T98.T9.T98.L",
        '[Kitty "S5 D5 CA C4 C3 C2"]',
        "4Down Pass Pass Pass",
        '[Contract "4 Downtown Spades"]',
        "1. SA BJ LJ S6\n2. H2 HJ H8 H5\n*",
        '[GameScores "S:3 0 3 0"]',
    ):
        assert line in text
    assert text.count("% whist 1") == 1


@pytest.mark.parametrize(
    "change", [("\n", "\n\n"), ('\\"', '"'), ("% PTN", "% PBN"), ("\n", "\r\n")]
)
def test_ptn_as_it_is_found(change):
    assert whistfmt.loads(PTN.replace(*change), format="ptn") == whistfmt.loads(PTN, format="ptn")


@pytest.mark.parametrize("change", [(" ", "\xa0"), (" - ", " – ")])
def test_the_rules_are_read_from_prose_that_an_e_mail_has_restyled(change):
    text = PTN.replace("min bid 3", "min bid 5").replace(*change)
    assert codes(text, format="ptn") == ["illegal-bid"]


def test_a_repeated_tag_is_reported_and_kept():
    text = PTN + '[Undealt "S5"]'
    assert codes(text, format="ptn") == ["duplicate-tag"]
    assert canonical(text, format="ptn").endswith('[Kitty "S5"]\n')


@pytest.mark.parametrize("joint", ["", "\n"])
def test_each_record_in_a_file_is_a_match(joint):
    record = whistfmt.loads(PTN + joint + PTN, format="ptn")
    assert whistfmt.validate(record) == []
    assert [row["match"] for row in whistfmt.score(record)["deals"]] == [1, 2]


@pytest.mark.parametrize(
    ("change", "code", "at", "words"),
    [
        (('"Whist"', '"Spades"'), "bad-value", "[GameCode", "Spades"),
        (('[GameCode "Whist"]\n', ""), "bad-value", "[Event", "bridge"),
        (("doubleForNT", "nello"), "unknown-tag", "[GameOptionsJson", "nello"),
        (("min bid 3", "sport the kitty"), "unknown-tag", "[Event", "sport the kitty"),
        (("SA JH JL", "SA H4 JL"), "renege", "H4", "while holding BJ"),
        (("N:C2C3", "N:C7C3"), "wrong-pack", "[CardsAdded", "Undealt"),
        (("4♠↓ Pass", "4♥↓ Pass"), "wrong-contract", "[Contract", "Hearts"),
    ],
)
def test_faults_are_placed_in_the_original_text(change, code, at, words):
    text = PTN.replace(*change)
    fault = only(text, format="ptn")
    assert (fault.code, under(text, fault)[: len(at)], words in fault.message) == (code, at, True)

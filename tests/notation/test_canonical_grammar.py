"""grammar/canonical.lark reads all that fmt writes for a legal record, and no other spelling."""

import re
from functools import cache
from random import Random

import pytest
from lark import Lark, UnexpectedInput, UnexpectedToken, logger

import whistfmt
from whistfmt.record.tags import LISTED, SPELLINGS

from helpers import lines
from helpers.dealer import SEATS, deal, random_rules, thinned
from helpers.support import EXAMPLES, PTN, ROOT, canonical, invoke

GRAMMAR = (ROOT / "grammar" / "canonical.lark").read_text("utf-8")
COMMENTS = ["{a}", "{two\nlines}", "; b", "\n% c", "{%s}" % ("long " * 25), '; [Hand "2"]', "{}"]
NO_DEALS = ("cards", "season")  # their rows are competitors
LEGAL = """% whist 1
[Game "Bid Whist"]

[Hand "1"]
[Dealer "N"]
[Deal "N:953..Q954.Q9762 T7.K643.T2.543.B KQ84.T8.87.AKJ.L 62.AQ975.AK3.T8"]
[Annotator "Ada"]
[Play "E"]
1. E: BJ HT HQ DQ
2. E: HK LJ H9 CQ
3. S: SK
*
[Score "EW 5"]

[Auction "S"]
4Down Pass Pass Pass
[Contract "4 Downtown Hearts"]
"""


def refuse_listed_name(token):
    if token[1:].lower() in SPELLINGS:
        raise UnexpectedToken(token, {"OTHER_NAME"})
    return token


@cache
def reader():
    callbacks = {"OTHER_NAME": refuse_listed_name}
    return Lark(GRAMMAR, parser="lalr", start="file", lexer_callbacks=callbacks)


def assert_reads_what_fmt_writes(text):
    return reader().parse(canonical(text))


def generated(random, deals):
    game = random.choice(["Whist", "Bid Whist"])
    options = ["--game", game, "--rules", random_rules(game, random), "--deals", deals]
    return invoke("generate", *options, "--seed", random.randrange(2**32)).stdout


def test_it_fits_on_a_screen_and_has_no_lookarounds_or_conflicts(caplog):
    assert len(GRAMMAR.splitlines()) <= 85
    assert not re.search(r"\(\?|\\[bBAZ]", GRAMMAR)
    with caplog.at_level("DEBUG", logger=logger.name):
        Lark(GRAMMAR, parser="lalr", start="file", debug=True)
    assert "conflict" not in caplog.text.lower()


def test_it_has_every_listed_tag():
    assert sorted(re.findall(r'"\[(\w+)"', GRAMMAR)) == sorted(LISTED)


@pytest.mark.parametrize("seed", range(30))
def test_whole_deals_and_score_sheets_under_any_house_rules(seed):
    text = generated(Random(seed), deals=4)
    assert len(list(assert_reads_what_fmt_writes(text).find_data("hand"))) == 4
    sheet = re.sub(r"(?m)^(?!\[).+\n|^\[(Deal|Kitty|Discard|Exchange|Auction|Play) .*\n", "", text)
    assert_reads_what_fmt_writes(sheet)


@pytest.mark.parametrize("seed", range(40))
def test_partial_records(seed):
    assert_reads_what_fmt_writes(thinned(deal(seed), Random(seed)))


@pytest.mark.parametrize("seed", range(20))
def test_comments_and_marks_everywhere(seed):
    random, hand = Random(seed), deal(seed, reneges=1)
    for trick, turn in hand.reneges:
        hand.put(trick, turn, f"^R {hand.tricks[trick][1][turn]}?!")
    hand.put(2, 1, hand.tricks[2][1][1] + "! {in} {the trick}")
    hand.calls = [f"{call}!\n" for call in hand.calls]
    text = hand.text(random.choice(["leaders", "columns"]), end="*")

    def comments(_):
        return "".join(f" {each}\n" for each in random.sample(COMMENTS, random.randint(1, 3)))

    assert_reads_what_fmt_writes(comments(0) + re.sub(r"(?<=[\]\dAKQJT*!])\n", comments, text))


@pytest.mark.parametrize(
    "path",
    [
        *EXAMPLES,
        *(path for path in sorted(ROOT.glob("examples/events/*")) if path.stem not in NO_DEALS),
        ROOT / "tests/frozen/f23f8ef/record.whist",
    ],
    ids=lambda path: path.name,
)
def test_the_examples_and_the_frozen_files(path):
    assert_reads_what_fmt_writes(whistfmt.dumps(whistfmt.load(path)))


def test_the_manual_and_another_format():
    page = (ROOT / "docs" / "notation.md").read_text("utf-8")
    for text in re.findall(r"(?s)```whist\n(.*?)```", page):
        assert_reads_what_fmt_writes(text)
    assert_reads_what_fmt_writes(canonical(PTN, format="ptn"))


@pytest.mark.parametrize("calls", ["*", "Pass 4Up *", "Pass ; a\n* {b}", "Pass Pass Pass 4Up *"])
def test_an_unfinished_auction(calls):
    tree = reader().parse(canonical(f'[Game "Bid Whist"]\n\n[Auction "N"]\n{calls}'))
    assert len(list(tree.find_data("stop"))) == 1


@pytest.mark.parametrize("seed", range(10))
def test_alternatives(seed):
    random = Random(seed)
    referee, tags = lines.ending(2, random)

    def alternatives_at(now):
        first, *others = lines.sketch(now, random)
        remark, claim = f" {random.choice(COMMENTS)}\n", random.choice(["NS 1", "wins the game"])
        line = f"({remark} {first}! (x) {' '.join(others)} {remark} = {claim} {remark})"
        return random.choice(["", "{a} |", line, f"{{a}} (x) {line} {line}"])

    assert_reads_what_fmt_writes(f"{tags}\n{lines.played_out(referee, random, alternatives_at)}")
    assert_reads_what_fmt_writes(f"{tags}\n* {random.choice(COMMENTS)}\n(1. {referee.turn}: x) (x)")


def test_a_reader_gets_each_trick_from_it():
    hand = deal(7)
    tree = reader().parse(canonical(hand.text()))
    tricks = sorted(tree.find_data("trick"), key=lambda trick: int(trick.children[0][:-1]))
    read = [
        (SEATS.index(trick.children[1][0]), [card.children[0] for card in trick.children[2:6]])
        for trick in tricks
    ]
    assert read == hand.tricks


@pytest.mark.parametrize(
    ("canonical_text", "other"),
    [
        ("% whist 1\n", ""),
        ('[Dealer "N"]', '[Dealer "north"]'),
        ('[Dealer "N"]', '[dealer "N"]'),
        ('[Dealer "N"]', '[Dealer  "N"]'),
        ('[Dealer "N"]', "[Dealer “N”]"),
        ('[Dealer "N"]', '[Dealer "N"]\n[Dealer "N"]'),
        ('[Hand "1"]\n[Dealer "N"]', '[Dealer "N"]\n[Hand "1"]'),
        ('[Dealer "N"]\n', '[Dealer "N"]\n[Event "late"]\n'),
        ("\n[Annotator", " [Annotator"),
        ("N:953.", "N:359."),
        (" 62.AQ975.AK3.T8", ""),
        ("HQ DQ", "HQ"),
        ("HQ DQ", "HQ DQ D2"),
        ("BJ HT", "BJ H10"),
        ("HQ DQ", "QH QD"),
        ("2. E:", "E:"),
        ("*\n", "*\n4. S: S2 S3 S4 S5\n"),
        ('"EW 5"', '"they 5"'),
        ("4Down", "4 low"),
        ("Pass Pass Pass", "Pass Pass"),
        ("Pass Pass Pass", "Pass Pass Pass Pass"),
        ("Pass Pass Pass", "Pass * Pass Pass"),
        ("4 Downtown Hearts", "4♥↓"),
    ],
)
def test_it_refuses_what_is_not_canonical(canonical_text, other):
    reader().parse(LEGAL)
    with pytest.raises(UnexpectedInput):
        reader().parse(LEGAL.replace(canonical_text, other))

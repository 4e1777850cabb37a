"""After any edits, an editor shows what it would if the file had just been opened."""

import re
from functools import cache
from random import Random

import pytest

from whistfmt.check.file.checker import Checker
from whistfmt.views.editor.completion import complete
from whistfmt.views.editor.document import Document
from whistfmt.views.editor.lines import Lines

from helpers.mangle import mangled, samples
from helpers.support import bid, bid_whist, faults, invoke, sheet, whist

# Each of these ties a deal to text that is far from it.
FAR_REACHING = ["{", "}", "(", ")", "\n", "\n\n", "% whist 1\n", '[Board "1"]\n', "junk\n" * 60]
FAR_REACHING += ['[Game "Bid Whist"]\n', '[Rules "min-bid=5"]\n', '[North "Ada"]\n', "\u2028"]


def generated(*options, deals=6):
    return invoke("generate", "--deals", deals, *options).stdout


@cache
def records():
    rotating = generated("--rules", "english trumps=H,C,D", "--matches", 2, deals=4)
    boards = re.sub(r'\[Hand "(\d)"\]', r'[Board "\1"]\n\g<0>', generated("--matches", 2, deals=3))
    bids = [bid(seat, "4 Up", result) for seat in ("Ada", "E", "S") for result in ("set", "11")]
    totals = [f'[Result "NS 7"] [Total "NS {total} EW 0"]' for total in (1, 2, 4, 4, 5, 1, 3, 4)]
    return [
        rotating,
        boards,
        generated("--game", "bid-whist").replace('Whist"]', 'Whist"]\n[Rules "min-bid=6"]'),
        generated("--game", "bid-whist", "--rules", "nt-double=no").replace("nt-double=no", ""),
        bid_whist(sheet(*bids, *bids), "sets=2 hands=4"),
        whist(sheet(*totals)),
        "\n".join(samples()["whist"][:4]),
    ]


def edited(text, random):
    lines = text.splitlines(keepends=True)
    start = random.randint(0, len(lines))
    end = start + random.choice([0, 1, 1, 2, 22])
    part = "".join(lines[start:end])
    new = random.choice(
        ["", part * 2, random.choice(FAR_REACHING) + part, part and mangled(part + "\n", random)]
    )
    return "".join([*lines[:start], new, *lines[end:]])


def hold_edits_to_a_full_check(seed):
    random = Random(seed)
    versions = [random.choice(records())]
    document = Document(versions[0])
    for _ in range(8):
        if random.random() < 0.85:  # a version is not checked if another soon follows
            assert document.diagnostics == faults(versions[-1])
        is_undone = random.random() < 0.3
        versions.append(random.choice(versions) if is_undone else edited(versions[-1], random))
        document = Document(versions[-1], earlier=document)
    fresh, end = Document(versions[-1]), len(document.text)
    assert list(document.inlays(0, end)) == list(fresh.inlays(0, end))
    cursor = random.randint(0, end)
    assert complete(document, cursor) == complete(fresh, cursor)


# The first two make edits that few seeds come upon.
@pytest.mark.parametrize("seed", [93, 287, *range(90)])
def test_the_diagnostics_are_those_of_a_full_check(seed):
    hold_edits_to_a_full_check(seed)


def twelve_deals(added):
    """Returns a record with these lines after the deals of these numbers."""
    deals = (f'[Hand "{n}"] [Result "NS 6"]\n{added.get(n, "")}\n' for n in range(1, 13))
    return '[Game "Whist"]\n\n' + "".join(deals)


@pytest.mark.parametrize(
    ("early", "late"),
    [("{\n", "}\n"), ("junk\n" * 60, "junk\n" * 60), ('[Dealer "Zelda"]\n', '[Dealer "Zelda"]\n')],
    ids=["a comment", "too many errors", "an unknown name"],
)
def test_two_lines_that_are_far_apart_bear_on_each_other(early, late):
    both = twelve_deals({1: early, 9: late})
    for one in (twelve_deals({1: early}), twelve_deals({9: late})):
        for before, after in ((one, both), (both, one)):
            opened = Document(before)
            assert opened.diagnostics == faults(before)
            assert Document(after, earlier=opened).diagnostics == faults(after)


@pytest.mark.parametrize("deal", [1, 30, 60])
def test_only_the_deals_round_an_edit_are_checked_again(deal, monkeypatch):
    text = generated("--game", "bid-whist", deals=60)
    opened = Document(text)
    assert opened.diagnostics == []
    checked, take = [], Checker.take
    monkeypatch.setattr(Checker, "take", lambda *both: checked.append(both) or take(*both))
    document = Document(text.replace(f'[Hand "{deal}"]', f'[Hand "{deal}"] ?'), earlier=opened)
    assert [(each.code, each.deal) for each in document.diagnostics] == [("syntax", deal)]
    assert 0 < len(checked) <= 5


def test_a_fix_finds_the_header_after_both_have_moved():
    first, second = whist(sheet('[Result "NS 8"]')), bid_whist(sheet(*[bid("N", "4 Up", 10)] * 4))
    text = f"{first}\n{second}{sheet(bid('N', '2 Up', 8))}\n"
    opened = Document(text)
    assert len(opened.diagnostics) == 1
    document = Document("; one more line\n" + text, earlier=opened)
    [(start, _, added)] = document.fix(document.diagnostics[0])
    assert (document.text[:start][-18:], added) == ('[Game "Bid Whist"]', '\n[Rules "min-bid=2"]')


def test_lines_are_found_in_a_long_text():
    random = Random(1)
    lines = ["x" * random.choice([0, 0, 1, 30, 2047, 5000]) for _ in range(200)]
    index, start = Lines("\n".join(lines)), 0
    for number, line in enumerate(lines):
        assert index.line(number) == (start, line)
        assert index.number_at(start) == index.number_at(start + len(line)) == number
        start += len(line) + 1
    assert index.line(200) == (start - 1, "")

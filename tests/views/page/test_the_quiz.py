"""A quiz on a phone, and on paper."""

import os
from pathlib import Path

import pytest

from helpers.printing import need, printed_pages
from helpers.support import KITTY, ROOT, bid_play, invoke

LESSON = (ROOT / "examples" / "lesson.whist").read_text("utf-8")


@pytest.fixture
def write_quiz(tmp_path):
    def write(text):
        assert invoke("quiz", "-", "--review", "-o", tmp_path / "q.html", stdin=text).exit_code == 0
        return tmp_path / "q.html"

    return write


@pytest.fixture
def open_quiz(browser, write_quiz):
    errors, page = [], browser.new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    page.on("pageerror", errors.append)

    def opener(text=LESSON):
        page.goto(write_quiz(text).as_uri())
        return page

    yield opener
    page.close()
    assert errors == []


def test_nothing_is_revealed_until_a_card_is_tapped(open_quiz):
    page = open_quiz()
    shown = page.inner_text("body")
    assert (
        "Which spade?" in shown and "West has the king" not in shown and "Question 2" not in shown
    )
    assert page.is_disabled('.current [value="H2"]')
    for card, verdict in (("SA", "Wrong."), ("SK", "Right."), ("S4", "Wrong.")):
        page.tap(f'.current [value="{card}"]')
        assert verdict in page.inner_text(".current .outcome")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        if card != "S4":
            page.tap("#next")
    assert "♠K or ♠4" in page.inner_text(".current .reply.yours")
    assert page.inner_text("#tally") == "1 right out of 3."
    page.tap("#again")
    assert "West has the king" not in page.inner_text("body")


def test_a_discard_is_tapped_in_any_order_and_text_stays_text(open_quiz):
    markup = "<img src=x onerror=alert(1)>"
    record = bid_play("4 Up Spades", "*").replace("[Discard", f"{{Q: {markup}}} [Discard")
    page = open_quiz(record)
    for card in ("SA", "SA", *reversed(KITTY.split())):
        assert "The answer" not in page.inner_text("body")
        page.tap(f'.current [value="{card}"]')
    assert "Right." in page.inner_text(".outcome") and markup in page.inner_text(".asked")


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_the_answers_are_printed_from_a_new_page(write_quiz, engine):
    questions, answers = printed_pages(write_quiz(LESSON), engine)
    assert "Question 3 of 3" in questions and "The answer" not in questions
    assert answers.count("The answer:") == 3


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(open_quiz, scheme):
    axe = Path(need(os.environ.get("AXE"), "axe-core")).read_text(encoding="utf-8")
    page = open_quiz()
    page.emulate_media(color_scheme=scheme)
    page.tap('.current [value="SA"]')
    page.evaluate(axe)
    violations = page.evaluate("axe.run().then(found => found.violations)")
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []

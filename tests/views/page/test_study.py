"""A review, the alternatives and one seat's view on the page."""

import pytest

from helpers.support import ROOT, invoke, needs_numba

LESSON = ROOT / "examples" / "lesson.whist"


def story(page):
    return page.inner_text("#story .text")


def is_in_view(page, what):
    box, screen = page.locator(what).bounding_box(), page.viewport_size
    return box["y"] >= 0 and box["y"] + box["height"] <= screen["height"]


def test_a_reader_enters_an_alternative_steps_through_it_and_comes_back(open_page):
    page = open_page(record=LESSON, link="#deal=3&step=6")
    page.click("#story button:has-text('any spade')")
    assert story(page) == "North plays any spade, such as the four of spades?"
    assert page.locator('#seat-N [data-card="H3"]').count() == 1
    page.keyboard.press("a")
    assert story(page) == "West plays the queen of spades?"
    page.reload()
    page.keyboard.press("End")
    assert story(page) == "The claim is that NS take 2 of the last 3."
    page.keyboard.press("b")
    assert story(page) == "West plays the ace of spades."
    page.click("#story button:has-text('Back to the play')")
    assert story(page) == "North plays the three of hearts."


def test_one_seat_sees_no_alternative(open_page):
    page = open_page(record=LESSON, link="#deal=3&step=6.1.3&seat=S")
    page.keyboard.press("a")
    assert (story(page), page.locator("#story button").count()) == (
        "North plays the three of hearts.",
        0,
    )
    assert "bare king" not in open_page("--seat", "S", record=LESSON).content()


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    path = tmp_path_factory.mktemp("review") / "game.html"
    invoke("replay", ROOT / "examples" / "bid-whist-game.whist", "--review", "--html", path)
    return path.as_uri()


@needs_numba
@pytest.mark.parametrize(
    "size", [(320, 568), (390, 664), (667, 331), (844, 390), (1280, 720)], ids=str
)
def test_a_line_leads_to_the_deciding_card_and_the_review_fits_the_screen(browser, reviewed, size):
    with browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True) as page:
        page.goto(f"{reviewed}#deal=3")
        assert page.inner_text("#decided") == "Ada's ♠K in trick 4 decided the bid and the game"
        assert (page.locator("#best .decisive").count(), page.locator("#best circle").count()) == (
            1,
            3,
        )
        page.tap("#decided button")
        assert story(page) == "North leads the king of spades."
        for _ in range(3):
            assert all(is_in_view(page, each) for each in ("#felt", "#mistake", "#story .text"))
            sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
            assert min(page.eval_on_selector_all(".value", sizes)) >= 12
            page.tap("#mistake")
        assert page.inner_text("#story .said") == "Hand 3 has no further mistake; this is Hand 4."


def test_it_says_when_there_is_no_mistake(open_page):
    page = open_page("--review", record=LESSON)
    page.click("#mistake")
    assert page.inner_text("#story .said") == "There are no mistakes to go to."


def test_a_link_for_one_seat_shows_nothing_until_the_script_has_come(browser, write_page, tmp_path):
    begun = tmp_path / "begun.html"
    begun.write_text(write_page().read_text("utf-8").partition("</main>")[0], encoding="utf-8")
    for link, is_shown in (("#deal=1", True), ("#deal=1&seat=S", False)):
        with browser.new_page() as page:
            page.goto(begun.as_uri() + link)
            assert [each in page.inner_text("body") for each in ("♠", "win the game")] == [
                is_shown
            ] * 2


@pytest.mark.parametrize("options", [[], ["--seat", "S"]])
def test_another_seat_is_told_of_a_renege_when_a_card_shows_it(open_page, options):
    page = open_page(*options, link="#deal=4&step=30&seat=S")
    assert story(page) == "West plays the jack of hearts."
    assert ("renege" in page.inner_text("body"), page.locator(".renege").count()) == (False, 0)
    page.keyboard.press("f")
    assert story(page).startswith("West plays the little joker. That shows a renege in trick 5")


def test_a_menu_that_is_reached_by_tab_keeps_its_keys(open_page):
    page = open_page()
    while page.evaluate("document.activeElement.id") != "view":
        page.keyboard.press("Tab")
    for key, seat in (("ArrowDown", "N"), ("ArrowDown", "E"), ("f", "E")):
        page.keyboard.press(key)
        assert (page.input_value("#view"), story(page)) == (seat, "West deals.")
    page.keyboard.press("n")
    assert (page.evaluate("document.activeElement.id"), story(page)) == ("view", "West deals.")


def test_autoplay_leaves_time_to_read_the_kitty(open_page):
    page = open_page(link="#deal=1&step=5")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.click("#autoplay")
    for words in ("takes the kitty", "discards 6 cards"):
        page.clock.run_for(5000)
        assert words in story(page)

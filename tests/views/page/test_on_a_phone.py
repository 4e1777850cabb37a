"""The page on small screens."""

import re

import pytest

from helpers.support import EXAMPLES

GAME = next(path for path in EXAMPLES if path.stem == "bid-whist-game").read_text("utf-8")
NAME = "Benjamin Okonkwo-Lindqvist"
SCREENS = [(320, 568), (390, 664), (390, 844), (667, 331), (844, 390), (1280, 720)]


def on(open_page, size, **options):
    return open_page(viewport={"width": size[0], "height": size[1]}, has_touch=True, **options)


def is_in_view(page, what):
    box, screen = page.locator(what).bounding_box(), page.viewport_size
    return box["y"] >= 0 and box["y"] + box["height"] <= screen["height"]


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_controls_stay_still_and_the_table_and_its_note_in_view(open_page, size):
    page = on(open_page, size, link="#deal=2&step=2")
    place, felt = page.locator("#next").bounding_box(), page.locator("#felt").bounding_box()
    for _ in range(9):  # through the auction, the kitty and the discards
        page.touchscreen.tap(place["x"] + 9, place["y"] + 9)
        assert page.locator("#next").bounding_box() == place
        assert is_in_view(page, "#felt") and is_in_view(page, "#story .text")
        edges = "all => all.map(c => c.getBoundingClientRect()).flatMap(b => [b.left, b.right])"
        edges = page.eval_on_selector_all("#felt .card", edges)
        assert felt["x"] <= min(edges) and max(edges) <= felt["x"] + felt["width"]
    assert page.inner_text("#story .text") == "West plays the queen of hearts."
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    page.tap("#tricks li:last-child button")
    assert "trick 12" in page.inner_text("#story .text")
    assert is_in_view(page, "#felt") and is_in_view(page, "#story .text")


def test_a_long_name_is_whole_and_keeps_the_dealers_mark(open_page):
    page = on(open_page, (390, 664), record=GAME.replace("Ben", NAME), link="#deal=3")
    name = page.locator("#seat-E .name")
    assert " ".join(name.inner_text().split()) == f"East (dealer) {NAME}"
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert name.bounding_box()["x"] + name.bounding_box()["width"] <= 390


@pytest.mark.parametrize("size", [(390, 664), (667, 331)], ids=str)
def test_the_controls_stay_still_from_deal_to_deal_and_long_names_leave_room(open_page, size):
    for record in (GAME, re.sub("Ada|Ben|Cleo|Dev", NAME, GAME)):
        page = on(open_page, size, record=record)
        place = page.locator("#deal-next").bounding_box()
        for _ in range(4):
            page.tap("#deal-next")
            assert page.locator("#deal-next").bounding_box() == place
            assert is_in_view(page, "#felt") and is_in_view(page, "#story .text")

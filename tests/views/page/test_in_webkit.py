"""The page in a second engine: WebKitGTK, which is of Safari's family."""

import pytest

from helpers.browsers import webkit_browser
from helpers.support import ROOT


@pytest.fixture(scope="module")
def webkit():
    with webkit_browser() as browser:
        yield browser


def test_a_replay_in_webkit(webkit, write_page):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.select import Select
    from selenium.webdriver.support.wait import WebDriverWait

    def find(where):
        return webkit.find_element("css selector", where)

    def says(text, where="#story .text"):
        return WebDriverWait(webkit, 20).until(lambda _: text in find(where).text)

    webkit.set_window_size(420, 800)
    webkit.get(f"{write_page().as_uri()}#deal=2&step=5")
    place = find("#next").rect
    find("#next").click()
    assert says("East takes the kitty") and find("#next").rect == place
    assert webkit.execute_script("return root.scrollWidth <= innerWidth")
    Select(find("#view")).select_by_value("N")
    ActionChains(webkit).send_keys(Keys.ARROW_DOWN).perform()
    assert says("4 Downtown Hearts by East") and find("#view").get_property("value") == "N"
    find("#link").click()
    assert says("Copied.", "#copied")
    find("#theme").click()
    webkit.refresh()
    assert find("#theme").get_attribute("aria-pressed") == "true"

    webkit.get(write_page(record=ROOT / "examples" / "faulty" / "renege.whist").as_uri())
    find("#fault").click()
    assert says("East plays the ten of diamonds, a renege")


def test_the_figures_of_a_narrow_sheet_stand_under_their_headings(webkit, write_page):
    webkit.set_window_size(420, 800)
    webkit.get(write_page(record=ROOT / "examples" / "events" / "tournament.csv").as_uri())
    edges = [
        [round(cell.rect["x"]) for cell in row.find_elements("css selector", ".figure")]
        for row in webkit.find_elements("css selector", "tr:has(.figure)")
    ]
    assert len(set(edges[0])) == 6
    assert all(row == pytest.approx(edges[0], abs=1) for row in edges)
    assert webkit.execute_script("return root.scrollWidth <= innerWidth")

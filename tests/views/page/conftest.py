import pytest

from helpers.printing import program
from helpers.support import ROOT, invoke

GAME = ROOT / "examples" / "bid-whist-game.whist"


@pytest.fixture
def write_page(tmp_path):
    """`record` is a path, or the text of a record."""

    def write(*arguments, record=GAME):
        if isinstance(record, str):
            (tmp_path / "night.whist").write_text(record, encoding="utf-8")
            record = tmp_path / "night.whist"
        path = tmp_path / f"replay-{len(list(tmp_path.iterdir()))}.html"
        assert invoke("replay", record, "--html", path, *arguments).exit_code in (0, 1)
        return path

    return write


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser, write_page):
    """Opens a replay, and fails the test if the page raises or asks for anything else."""
    trouble, pages = [], []

    def opener(*arguments, record=GAME, link="", **settings):
        path = write_page(*arguments, record=record)
        page = browser.new_page(**settings)
        pages.append(page)
        page.on("pageerror", trouble.append)
        page.on("dialog", trouble.append)
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or trouble.append(r.url))
        page.goto(path.as_uri() + link)
        return page

    yield opener
    for page in pages:
        page.close()
    assert trouble == []

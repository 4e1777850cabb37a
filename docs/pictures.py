"""Makes the manual's pictures. It needs the `test` extra, and chromium and npm on PATH.

python docs/pictures.py
"""

import html
import shutil
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from whistfmt.views.words.cards import SUIT_SHAPES

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from helpers.browsers import ChromiumTab, Host  # noqa: E402
from helpers.phone import NAMES  # noqa: E402
from helpers.support import spawn  # noqa: E402
from helpers.terminal import RIGHT, Terminal  # noqa: E402

GAME = DOCS.parent / "examples" / "bid-whist-game.whist"
COLOURS = {
    "default": "#dfe3e0",
    "red": "#ff8a8a",
    "green": "#74cfa0",
    "blue": "#7db5f5",
    "magenta": "#d5a6ff",
    "cyan": "#7fd6dc",
    "brown": "#ffd75e",
}
BACKGROUND = "#171c1a"


def cell(letter):
    ink, paper = COLOURS[letter.fg], BACKGROUND
    if letter.reverse:
        ink, paper = paper, ink
    style = f"color:{ink};background:{paper};display:inline-block;width:1ch"
    style += ";font-weight:bold" * letter.bold + ";font-style:italic" * letter.italics
    style += ";text-decoration:underline" * letter.underscore
    return f'<span style="{style}">{html.escape(letter.data)}</span>'


def terminal_as_html():
    """The screen of the real command, in a real pseudo-terminal."""
    with Terminal("replay", GAME, "--deal", 2, "--trick", 2) as terminal:
        terminal.press("", "East wins trick 1")
        terminal.press(RIGHT * 2, "South plays LJ.")
        rows = ("".join(cell(terminal.screen.buffer[y][x]) for x in range(80)) for y in range(24))
        screen = "\n".join(row for y, row in enumerate(rows) if y not in (19, 20, 21))
    style = f"display:inline-block;padding:16px;background:{BACKGROUND}"
    return f"<pre style=\"{style};font:16px/19px 'DejaVu Sans Mono',monospace\">{screen}</pre>"


def draw_icon(page):
    """The app's icon. A phone may crop it to a circle, so the suits keep to the middle."""
    places = {"S": (132, 132), "H": (262, 132), "D": (132, 262), "C": (262, 262)}
    suits = "".join(
        f'<path d="{SUIT_SHAPES[suit]}" transform="translate({x} {y}) scale(1.18)" '
        f'fill="{"#ffd75e" if suit in "HD" else "#fffdf7"}"/>'
        for suit, (x, y) in places.items()
    )
    page.set_content(f'<svg width="512" height="512" style="background:#1f6b47">{suits}</svg>')
    page.locator("svg").screenshot(path=DOCS.parent / "whistfmt" / "app" / "assets" / "icon.png")


def app_as_html(browser, folder):
    """Three screens of the real app, side by side."""
    spawn("app", Path(folder, "site"), check=True)
    screens = []
    with Host(folder) as host:
        phone = browser.new_context(viewport={"width": 390, "height": 720}, device_scale_factor=2)
        tab = ChromiumTab(phone)
        tab.go(f"{host.origin}/site/")
        tab.new_game(**NAMES)
        for line in ("N 4 downtown 11", "E 3 uptown 9"):
            tab.score(line)
        tab.shows(5, 3)
        tab.pick(bidder="S", level=4, kind="NT")
        tab.wait("document.querySelector('[value=NT][aria-pressed=true]')")
        screens.append(tab.page.screenshot())
        tab.tap("Cards")
        tab.pick(dealer="?", declarer="S", level=4, kind="Uptown Hearts")
        for card in ("BJ", "H4", "H7", "C2", "HA", "H9", "HT"):
            tab.pick(card=card)
            tab.wait(f"document.querySelector('[value={card}]').disabled")
        screens.append(tab.page.screenshot())
        tab.tap("All games", "Rank an event")
        tab.upload(GAME.parent / "events" / "tournament.csv")
        tab.sees("Winner")
        tab.tap("What was read")
        screens.append(tab.page.screenshot())
    style = "width:390px;border:1px solid #8b938d;border-radius:18px"
    images = (
        f'<img style="{style}" src="data:image/png;base64,{b64encode(each).decode()}">'
        for each in screens
    )
    return f'<div style="display:inline-flex;gap:12px">{"".join(images)}</div>'


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 730})
        draw_icon(page)
        page.set_viewport_size({"width": 1240, "height": 740})
        page.set_content(app_as_html(browser, folder))
        page.locator("div").screenshot(path=DOCS / "app.png", omit_background=True)
        page.set_viewport_size({"width": 1200, "height": 730})
        page.set_content(terminal_as_html())
        page.locator("pre").screenshot(path=DOCS / "terminal.png")
        path = Path(folder, "replay.html")
        spawn("replay", GAME, "--html", path, check=True)
        page.goto(f"{path.as_uri()}#deal=2&step=15")
        page.screenshot(path=DOCS / "page.png")
        spawn("diagram", GAME, "--deal", 2, "--trick", 2, "-o", DOCS / "diagram.svg", check=True)
        path = Path(folder, "review.html")
        spawn("replay", GAME, "--review", "--deal", 3, "--html", path, check=True)
        page.set_viewport_size({"width": 1200, "height": 700})
        page.goto(path.as_uri())
        page.click("#decided button")
        page.screenshot(path=DOCS / "review.png")


if __name__ == "__main__":
    main()

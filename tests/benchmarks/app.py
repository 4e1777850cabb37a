"""Measures the app in Chromium, for docs/performance.md. It needs npm, or PYODIDE set to a folder.

python tests/benchmarks/app.py
"""

import gzip
import json
import os
import sys
import tempfile
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from helpers import dealer
from helpers.browsers import ChromiumTab, Host
from helpers.phone import NAMES, Phone
from helpers.printing import program
from helpers.support import invoke

VISITS, HANDS, GAMES = 7, 40, 200
BARE_WORKER = """
import { loadPyodide } from "./RUNTIME/pyodide.js";
import createPyodideModule from "./RUNTIME/pyodide.asm.js";
await loadPyodide({ indexURL: new URL("RUNTIME/", location).href, createPyodideModule });
postMessage("ready");
"""
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.ready = performance.now());
</script>"""
# From the click to the frame after the change, by the page's own clock.
TIMED_TAP = """([button, watched]) => new Promise((done) => {
  const start = performance.now();
  const stop = () => done(performance.now() - start);
  const afterFrame = () => requestAnimationFrame(() => setTimeout(stop));
  new MutationObserver(afterFrame).observe(document.querySelector(watched), { childList: true });
  document.querySelector(button).click();
})"""
# Notes when the frame after the score's first appearance has been drawn.
WATCH_FOR_SCORE = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".total")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.scoreShown = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def evening():
    phone = Phone(**NAMES)
    for number in range(HANDS):
        phone.score(f"{'NESW'[number % 4]} 4 uptown {8 + number % 5}")
    return phone


def visits(tab, address, bare_address):
    """Returns the times of the score on the screen, of Python ready, and of a bare start."""
    times = []
    for _ in range(VISITS):
        tab.go(bare_address)
        bare = tab.page.wait_for_function("window.ready", polling=200).json_value()
        tab.go(address)
        tab.page.wait_for_selector("[data-python=ready]")
        ready = tab.run("performance.getEntriesByName('python-ready')[0].startTime")
        times.append((tab.run("window.scoreShown"), ready, bare))
    return zip(*times, strict=True)


def taps(tab):
    times = []
    for number in range(HANDS):
        tab.pick(bidder="NESW"[number % 4], level=4, kind="uptown", books=8 + number % 5)
        tab.wait("!document.querySelector('.send').disabled")
        times.append(tab.page.evaluate(TIMED_TAP, [".send", ".top"]))
    return times


def card_taps(tab):
    hand = dealer.deal(1, "Whist")
    tab.tap("All games", "New game")
    tab.pick(game="Whist")
    tab.tap("Start the game", "Cards")
    tab.pick(dealer=hand.tags["Dealer"], trump=hand.tags["TurnUp"][0])
    tab.sees("leads")
    cards = [card for _, trick in hand.tricks for card in trick]
    return [tab.page.evaluate(TIMED_TAP, [f"[value={card}]", ".top"]) for card in cards]


def row(name, times):
    print(f"| {name} | {median(times):,.0f} | {max(times):,.0f} |")


def measure(tab, host):
    address = f"{host.origin}/site/"
    tab.page.add_init_script(WATCH_FOR_SCORE)
    tab.go(address)
    tab.new_game(**NAMES)
    first = tab.run("performance.getEntriesByName('python-ready')[0].startTime")
    tab.wait_until_kept_offline()
    tab.wait("caches.match(`${root.dataset.version}/compiled-tables`)")
    print(f"Python is ready after {first:,.0f} ms on the first visit.\n")
    print("| ms | Median | Worst |\n|---|---|---|")
    row(f"From a tap to the new score, in a game of up to {HANDS} hands", taps(tab))
    tab.tap("All games")
    phone = evening()
    saved = {"name": "a.whist", "format": "whist", "text": phone.text, "screen": phone.screen}
    games = f"Array.from({{ length: {GAMES} }}, () => store.addRecord({json.dumps(saved)}))"
    tab.in_store(f"(await Promise.all({games})).length")
    tab.new_game()
    row(f"The same, with {GAMES} saved games", taps(tab))
    shown, ready, bare = visits(tab, address, f"{host.origin}/bare.html")
    row("A later visit: the saved score on the screen", shown)
    row("A later visit: Python ready", ready)
    row("A page that only starts Pyodide", bare)
    row("From a tap on a card to the next turn", card_taps(tab))
    print(f"\nPython is ready in {median(ready) / median(bare):.2f} of the bare runtime's time.")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, runtime = Path(scratch, "host"), os.environ.get("PYODIDE")
        result = invoke("app", folder / "site", *(["--runtime", runtime] if runtime else []))
        assert result.exit_code == 0, result.output
        files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
        whole, packed = sum(map(len, files)), sum(len(gzip.compress(data, 6)) for data in files)
        print(f"The site is {whole / 1e6:.1f} MB, and {packed / 1e6:.1f} MB with gzip.")
        (pyodide,) = folder.glob("site/pyodide-*")
        (folder / "bare.js").write_text(BARE_WORKER.replace("RUNTIME", f"site/{pyodide.name}"))
        (folder / "bare.html").write_text(BARE_PAGE)
        # A profile on disk, since a private window keeps its storage in memory.
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=program("chromium", "chromium-browser"),
            viewport={"width": 390, "height": 664},
        )
        with Host(folder, Handler) as host:
            measure(ChromiumTab(context), host)
        context.close()


if __name__ == "__main__":
    main()

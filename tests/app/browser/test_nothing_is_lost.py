"""What was entered is kept: offline, over a reload, in two tabs, with no room, in an upgrade."""

import io
from zipfile import ZipFile

from whistfmt.cli.site import contents

from helpers.phone import NAMES
from helpers.support import figures, invoke

FORGET_THE_SITE = "caches.keys().then((all) => Promise.all(all.map((name) => caches.delete(name))))"


def test_offline_and_reloaded_in_mid_hand(tab, host):
    tab.new_game(**NAMES)
    tab.score("N 4 downtown 11")
    tab.shows(5, 0)
    tab.wait_until_kept_offline()
    host.is_up = False

    tab.pick(bidder="E", level=5, kind="uptown")
    tab.wait("document.querySelectorAll('main [aria-pressed=true]').length === 3")
    tab.go(host.address)  # as the home screen opens it
    tab.shows(5, 0)
    assert tab.picked == ["E", "5", "uptown"]
    tab.pick(books="set")
    tab.tap("Score the hand")
    tab.shows(5, -5)

    tab.tap("Cards")
    for name, value in [("dealer", "W"), ("call", "4Up"), *[("call", "Pass")] * 3]:
        label = tab.once_there("document.querySelector('legend')?.innerText")
        tab.pick(**{name: value})
        tab.wait(f"document.querySelector('legend').innerText !== {label!r}")
    tab.pick(kind="Uptown Hearts", card="SA")
    tab.sees("Ben plays")
    tab.reload()
    tab.sees("Ben plays")
    tab.pick(card="S2")
    tab.sees("Cleo plays")
    tab.tap("More", "Replay")
    tab.wait("document.querySelector('iframe')?.contentDocument.querySelector('.live')")
    tab.tap("Close")
    _, text = tab.saved_by("Save a copy")
    assert figures(text, "total")[:2] == [(5, 0), (5, -5)] and "1. N: SA S2\n" in text


def test_taps_are_kept_until_python_starts(tab, host):
    tab.new_game()
    tab.wait_until_kept_offline()
    tab.run(FORGET_THE_SITE)
    host.python_may_start.clear()
    tab.reload()
    tab.shows(0, 0)
    tab.score("NS 3 uptown 9")
    tab.sees("Your entry is saved")
    tab.score("EW 4 uptown 10")
    tab.sees("Your 2 entries are saved")
    tab.pick(bidder="NS")
    tab.wait("document.querySelector('main [aria-pressed=true]')")
    tab.reload()
    tab.sees("Your 2 entries are saved")
    assert (tab.totals, tab.run("root.dataset.python")) == ((0, 0), "starting")
    host.python_may_start.set()
    tab.shows(3, 4)
    assert tab.picked == ["NS"]


def test_two_tabs_on_one_game(tab, host):
    tab.new_game()
    other = tab.another()
    other.go(host.address)
    other.shows(0, 0)
    tab.score("NS 3 uptown 9")
    other.shows(3, 0)
    other.score("EW 4 uptown 10")
    tab.shows(3, 4)

    # One tab is about to correct the second hand when the other deletes the first.
    tab.tap("Hand 2")
    tab.sees("Correct hand 2")
    tab.pick(books=11)
    other.tap("Sheet", "Correct hand 1", "Delete the hand")
    other.sees("Hand 1 is deleted.")
    tab.tap("Correct it")
    tab.sees("another tab has changed this game")
    tab.shows(0, 4)
    other.tap("Undo")
    tab.shows(3, 4)


def test_with_storage_full(tab, host):
    tab.limit_storage(host.origin)
    tab.new_game()
    tab.score("NS 3 uptown 9")
    tab.shows(3, 0)
    tab.pick(bidder="EW", level=4, kind="uptown", books=10)
    tab.wait("!document.querySelector('.send').disabled")
    tab.fill_storage(host.origin, True)
    tab.tap("Score the hand")
    tab.sees("That was not saved: the browser's storage is full.")
    assert (tab.totals, tab.picked) == ((3, 0), ["EW", "4", "uptown", "10"])
    assert figures(tab.saved_by("Save a copy")[1], "total") == [(3, 0)]
    tab.fill_storage(host.origin, False)
    tab.tap("Score the hand")
    tab.shows(3, 4)
    tab.reload()
    assert tab.shows(3, 4)


def newer_packages(older):
    """The same packages, but for the words on one button."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(older)) as old, ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'"Score the hand"', b'"Score the hand now"'))
    return packed.getvalue()


def test_across_an_upgrade(tab, host, site, monkeypatch):
    tab.new_game(**NAMES)
    tab.score("N 3 uptown 9")
    tab.shows(3, 0)
    tab.pick(bidder="E")
    tab.wait_until_kept_offline()
    older = tab.run("root.dataset.version")
    newer_zip = newer_packages(contents.packages_zip())
    monkeypatch.setattr(contents, "packages_zip", lambda: newer_zip)
    assert invoke("app", site).exit_code == 0
    (newer,) = site.glob("app-*")
    update = """navigator.serviceWorker.ready.then(async (registration) => {
        await registration.update();
        const worker = registration.installing;
        while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
        return Boolean(worker) && worker.state !== "redundant";
    })"""

    # While one file is only half uploaded, the older version goes on.
    (newer / "packages.zip").write_bytes(newer_zip[:1000])
    assert tab.run(update) is False
    (newer / "packages.zip").write_bytes(newer_zip)
    host.requests.clear()
    assert tab.run(update) is True
    assert not any("pyodide" in path for path in host.requests)
    tab.sees("A new version of the app is ready.")
    host.is_up = False

    # Until it is restarted, the tab has all of its own version, even beside a tab of the newer.
    other = tab.another()
    other.go(host.address)
    other.sees("Score the hand now")
    assert tab.run(f"fetch('{older}/packages.zip').then((response) => response.ok)")
    assert (tab.run("root.dataset.version"), tab.text(".send")) == (older, "Score the hand")
    # Neither version goes on putting its own screen in place of the other's.
    version = "(await store.allRecords())[0].version"
    assert {other.in_store(version) for _ in range(20)} == {newer.name}
    tab.tap("Restart")
    tab.sees("Score the hand now")
    assert (tab.run("root.dataset.version"), tab.totals, tab.picked) == (newer.name, (3, 0), ["E"])
    tab.score("E 4 uptown 10")
    tab.shows(3, 4)
    tab.tap("Undo")
    tab.shows(3, 0)
    tab.reload()
    assert tab.wait("caches.keys().then((names) => names.length === 1)")


def test_a_game_with_only_the_fields_that_every_version_keeps(chromium):
    text = '% whist 1\\n[Game "Whist"]\\n\\n[Hand "1"] [Result "NS 9"]\\n'
    record = f"{{ id: 'old', name: 'a.whist', format: 'whist', isGame: true, text: '{text}' }}"
    chromium.in_store(f"store.addRecord({record})")
    chromium.reload()
    chromium.shows(3, 0)
    chromium.pick(books="EW 8")
    chromium.tap("Score the hand")
    assert chromium.shows(3, 2)


def test_the_text_has_a_hand_that_was_still_waiting(chromium, host):
    tab = chromium
    tab.new_game()
    tab.wait_until_kept_offline()
    tab.run(FORGET_THE_SITE)
    host.python_may_start.clear()
    tab.reload()
    tab.score("NS 3 uptown 9")
    tab.tap("More", "See or edit the text")
    tab.sees("Working")
    host.python_may_start.set()
    tab.sees("no faults")
    assert figures(tab.page.input_value(".editor textarea"), "total") == [(3, 0)]


def test_two_tabs_add_to_one_event(chromium, host):
    other = chromium.another()
    for tab in (chromium, other):
        tab.go(f"{host.address}#event")
        tab.sees("Add files")
    for tab, rows in ((chromium, "Ada,3\nBen,2"), (other, "Cleo,5\nDev,1")):
        tab.fill("textarea", f"Name,Total\n{rows}")
        tab.tap("Add what is pasted")
    for tab in (chromium, other):
        assert tab.sees("Ada", ".wall") and tab.sees("Cleo", ".wall")


def test_a_double_tap_throws_in_one_hand_and_typing_outlasts_a_redraw(chromium):
    tab = chromium
    tab.new_game()
    tab.page.get_by_text("Thrown in").dblclick()
    tab.sees("Hand 1: thrown in")
    tab.tap("Renege or note")
    tab.fill("[name=note]", "Tea was spilt")
    tab.run("document.dispatchEvent(new Event('visibilitychange'))")
    tab.in_store("(await store.allRecords()).length")
    tab.score("NS 3 uptown 9")
    tab.sees("Hand 2: 3 Uptown")
    tab.tap("Sheet")
    assert tab.sees("Tea was spilt")

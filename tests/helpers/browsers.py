"""Drives the app in Chromium and in WebKit by the same few verbs, from a host that can go down."""

import json
import math
import os
import subprocess
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

from helpers.phone import totals_of
from helpers.printing import need, program

PATIENCE = 90  # seconds, after which a page is taken to have hung
_TOTALS = "[...document.querySelectorAll('.total')].map((each) => each.innerText)"


@contextmanager
def chromium_browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def webkit_browser():
    """WebKitGTK, which is of Safari's family, on a screen of its own."""
    need(find_spec("selenium"), "selenium")
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    from selenium import webdriver

    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1300x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            display.terminate()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path.endswith("packages.zip"):
            self.server.python_may_start.wait()
        if self.server.is_up:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def guess_type(self, path):
        """As a careless host does, this one knows only the oldest types."""
        is_old = path.endswith((".html", ".css", ".js", ".png"))
        return super().guess_type(path) if is_old else "application/octet-stream"

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder on a port of its own, so that the browser has nothing stored for it."""

    request_queue_size = 64

    def __init__(self, folder, handler=_Handler):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=str(folder)))
        self.requests, self.is_up, self.python_may_start = [], True, threading.Event()
        self.python_may_start.set()
        self.origin = f"http://localhost:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass

    def __exit__(self, *_):
        self.python_may_start.set()
        self.shutdown()
        self.server_close()


class Tab:
    """Each engine gives `go`, `reload`, `run`, `click`, `fill`, `upload` and `another`."""

    last_place = (-99, -99)

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.run(f"Promise.resolve({condition}).then(Boolean)"):
            assert time.monotonic() < deadline, f"{condition}\n{self.text('body')}"
            time.sleep(0.03)
        return True

    def once_there(self, expression):
        self.wait(expression)
        return self.run(expression)

    def text(self, where):
        return self.run(f"document.querySelector({json.dumps(where)})?.innerText ?? ''")

    def sees(self, words, where="body"):
        found = f"[...document.querySelectorAll({json.dumps(where)})]"
        return self.wait(f"{found}.some((each) => each.innerText.includes({json.dumps(words)}))")

    def _press(self, path):
        """Taps the last match that is in view and, if a dialog is open, in that."""
        path = f"(//dialog[@open]{path} | /html[not(//dialog[@open])]{path})[last()]"
        found = f"document.evaluate({json.dumps(path)}, document, null, 9).singleNodeValue"
        self.wait(f"Boolean({found}?.offsetParent)")
        self.run(f"{found}.scrollIntoView({{ block: 'center' }})")
        box = self.run(f"{found}.getBoundingClientRect().toJSON()")
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(place, self.last_place) < 12:  # or the app would take it for a double tap
            time.sleep(0.4)
        self.last_place = place
        self.click(path)

    def tap(self, *labels):
        kinds = "self::button[not(@disabled)] or self::a or self::summary"
        for label in labels:
            self._press(
                f'//*[{kinds}][starts-with(normalize-space(), "{label}") or @aria-label="{label}"]'
            )

    def pick(self, **answers):
        for name, value in answers.items():
            self._press(f'//button[@name="{name}"][@value="{value}"][not(@disabled)]')

    def choose(self, name, value):
        menu = f"document.querySelector('select[name={json.dumps(name)}]')"
        self.wait(f"Boolean({menu})")
        self.run(f"{menu}.value = {json.dumps(value)}, {menu}.dispatchEvent(new Event('change'))")

    def new_game(self, **names):
        self.tap("New game")
        self.sees("Start the game")
        for name, value in names.items():
            self.fill(f'[name="{name}"]', value)
        self.tap("Start the game")
        self.shows(0, 0)

    def score(self, line):
        self.pick(**dict(zip(("bidder", "level", "kind", "books"), line.split(), strict=True)))
        self.tap("Score the hand")

    @property
    def totals(self):
        return totals_of(self.run(_TOTALS))

    def shows(self, *totals):
        wanted = " ".join(map(str, totals)).replace("-", "−")
        return self.wait(f"{_TOTALS}.join(' ') === '{wanted}'")

    @property
    def picked(self):
        return self.run(
            "[...document.querySelectorAll('main [aria-pressed=true]')].map((b) => b.value)"
        )

    def in_store(self, expression):
        """Evaluates with `store` as the app's own module of that name."""
        module = "new URL(`${root.dataset.version}/store.js`, location)"
        return self.run(f"import({module}).then(async (store) => {expression})")

    def saved_by(self, label):
        """Taps a button that saves a file, and returns the file's name and its text."""
        self.run(
            """(window.saved = null, HTMLAnchorElement.prototype.click = async function () {
                window.saved = [this.download, await (await fetch(this.href)).text()];
            }, null)"""
        )
        self.tap(label)
        return self.once_there("window.saved")

    def wait_until_kept_offline(self):
        self.wait("root.dataset.offline === 'ready' && Boolean(navigator.serviceWorker.controller)")


class ChromiumTab(Tab):
    def __init__(self, context):
        self.context, self.page = context, context.new_page()
        self.session = None
        self.page.set_default_timeout(PATIENCE * 1000)

    def go(self, address):
        self.page.goto(address)

    def reload(self):
        self.page.reload()

    def run(self, expression):
        from playwright.sync_api import Error

        try:
            return self.page.evaluate(expression)
        except Error as error:
            if "context was destroyed" not in error.message:  # the page is reloading
                raise
            self.page.wait_for_load_state()
            return None

    def click(self, path):
        self.page.click(f"xpath={path}")

    def fill(self, where, text):
        self.page.fill(where, text)

    def upload(self, *paths):
        self.page.set_input_files("input[type=file]", paths)

    def another(self):
        return ChromiumTab(self.context)

    def limit_storage(self, origin, size=40_000_000):
        self.session = self.session or self.context.new_cdp_session(self.page)
        self.session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    def fill_storage(self, origin, is_full):
        """Chromium looks at the room again only when a write is larger than it last found."""
        self.limit_storage(origin, 1 if is_full else 40_000_000)
        if is_full:
            large = "{ id: 'large', data: new Uint8Array(41_000_000) }"
            assert self.in_store(
                f"store.changeSetting('large', () => ({large})).then(() => 0, () => 1)"
            )


class WebKitTab(Tab):
    def __init__(self, browser):
        self.browser, self.handle = browser, browser.current_window_handle
        browser.set_window_size(420, 850)

    @property
    def driver(self):
        if self.browser.current_window_handle != self.handle:
            self.browser.switch_to.window(self.handle)
        return self.browser

    def go(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def run(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def click(self, path):
        """Looks again, as Playwright does, if a form is redrawn between finding and clicking."""
        from selenium.common.exceptions import StaleElementReferenceException
        from selenium.webdriver.support.wait import WebDriverWait

        def has_clicked(driver):
            driver.find_element("xpath", path).click()
            return True

        redrawn = [StaleElementReferenceException]
        WebDriverWait(self.driver, PATIENCE, ignored_exceptions=redrawn).until(has_clicked)

    def fill(self, where, text):
        box = self.driver.find_element("css selector", where)
        box.clear()
        box.send_keys(text)

    def upload(self, *paths):
        self.driver.find_element("css selector", "input[type=file]").send_keys(
            "\n".join(map(str, paths))
        )

    def another(self):
        self.driver.switch_to.new_window("tab")
        return WebKitTab(self.browser)

    def limit_storage(self, _):
        """WebKit's driver cannot set a quota."""

    def fill_storage(self, _, is_full):
        """Makes each write fail as it would over a quota."""
        full = "() => { throw new DOMException('full', 'QuotaExceededError'); }"
        self.run("(window.put ??= IDBObjectStore.prototype.put, null)")
        self.run(f"(IDBObjectStore.prototype.put = {full if is_full else 'window.put'}, null)")

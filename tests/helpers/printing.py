"""Prints a page to PDF in a real browser, and reads back what is on each sheet of paper."""

import base64
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ENGINES = ("chromium", "firefox")
PAPERS = {"A4": (21.0, 29.7), "Letter": (21.59, 27.94)}  # in centimetres
_MARGIN = 1.0
_PATIENCE = 120  # seconds, after which a browser is taken to have hung
# Firefox picks a free port and notes it in the profile. It has no need of the network.
_FIREFOX_SETTINGS = """
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""


def need(thing, what):
    """Skips a test for want of a program, except in CI, which must have them all."""
    if not thing:
        (pytest.fail if os.environ.get("NEEDS_BROWSERS") else pytest.skip)(f"no {what}")
    return thing


def program(*names):
    """Returns the path of a program that may go by any of these names."""
    return need(next(filter(None, map(shutil.which, names)), None), names[0])


def printed_pages(path, engine, paper="A4"):
    """Returns the text of each printed page, a line at a time, with single spaces between words."""
    command = [program("pdftotext"), "-layout", "-enc", "UTF-8", "-", "-"]
    pdf = printed_pdf(path, engine, paper)
    text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    text = unicodedata.normalize("NFKC", text)  # Firefox prints "fi" as one character
    pages = text.split("\f")[:-1]  # a form feed ends each page
    return [
        "\n".join(" ".join(line.split()) for line in page.splitlines() if line.strip())
        for page in pages
    ]


def printed_pdf(path, engine, paper="A4"):
    printer = {"chromium": _print_in_chromium, "firefox": _print_in_firefox}[engine]
    return printer(Path(path).resolve().as_uri(), *PAPERS[paper])


def _print_in_chromium(address, width, height):
    from playwright.sync_api import sync_playwright

    chromium = program("chromium", "chromium-browser")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), f"{_MARGIN}cm")

    def print_it():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.goto(address)
            return page.pdf(width=f"{width}cm", height=f"{height}cm", margin=margins)

    # A thread can run only one playwright, and the test's may have one already.
    with ThreadPoolExecutor() as thread:
        return thread.submit(print_it).result()


def _print_in_firefox(address, width, height):
    """Speaks Marionette, Firefox's own protocol, since Debian has no geckodriver."""
    firefox = program("firefox-esr", "firefox")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), _MARGIN)
    layout = {"page": {"width": width, "height": height}, "margin": margins}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(_FIREFOX_SETTINGS)
        command = [firefox, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, env=os.environ | {"HOME": profile}) as browser:
            try:
                port = _marionette_port(browser, profile)
                connection = socket.create_connection(("127.0.0.1", port), _PATIENCE)
                with connection, connection.makefile("rwb") as stream:
                    _receive(stream)  # a greeting
                    _ask(stream, "WebDriver:NewSession", {})
                    _ask(stream, "WebDriver:Navigate", {"url": address})
                    return base64.b64decode(_ask(stream, "WebDriver:Print", layout)["value"])
            finally:
                browser.kill()


def _marionette_port(browser, profile):
    note = Path(profile, "MarionetteActivePort")
    deadline = time.monotonic() + _PATIENCE
    while not (note.exists() and note.read_text()):
        assert browser.poll() is None and time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(note.read_text())


def _ask(stream, command, parameters):
    message = json.dumps([0, 0, command, parameters]).encode()
    stream.write(b"%d:%b" % (len(message), message))
    stream.flush()
    _, _, error, answer = _receive(stream)
    assert not error, error
    return answer


def _receive(stream):
    """Returns one message, which is sent as its length, a colon and JSON."""
    length = b""
    while (digit := stream.read(1)).isdigit():
        length += digit
    assert length, "Firefox closed the connection"
    return json.loads(stream.read(int(length)))

"""These tests need Pyodide's files, in the folder that the variable PYODIDE names."""

import os

import pytest

from helpers.browsers import ChromiumTab, Host, WebKitTab, chromium_browser, webkit_browser
from helpers.printing import need
from helpers.support import invoke


@pytest.fixture
def site(tmp_path):
    """The app's folder, which is at a sub-path of its host."""
    folder = tmp_path / "host" / "our club" / "whist"
    runtime = need(os.environ.get("PYODIDE"), "Pyodide")
    assert invoke("app", folder, "--runtime", runtime).exit_code == 0
    return folder


@pytest.fixture
def host(site):
    with Host(site.parents[1]) as server:
        server.address = f"{server.origin}/our%20club/whist/"
        yield server


@pytest.fixture
def chromium(host):
    """The app on a phone. The test fails if it raises, or asks anything of another place."""
    trouble = []
    with chromium_browser() as browser:
        context = browser.new_context(viewport={"width": 390, "height": 664}, has_touch=True)
        own = (host.address, f"blob:{host.origin}", "data:")
        context.on(
            "request",
            lambda r: (r.url.startswith(own) and r.method == "GET") or trouble.append(r.url),
        )
        context.on("weberror", lambda event: trouble.append(event.error))
        context.on("dialog", trouble.append)
        context.on("console", lambda m: "Content Security" in m.text and trouble.append(m.text))
        tab = ChromiumTab(context)
        tab.go(host.address)
        yield tab
    assert trouble == []


@pytest.fixture
def webkit(host):
    with webkit_browser() as browser:
        tab = WebKitTab(browser)
        tab.go(host.address)
        yield tab


@pytest.fixture(params=["chromium", "webkit"])
def tab(request):
    return request.getfixturevalue(request.param)

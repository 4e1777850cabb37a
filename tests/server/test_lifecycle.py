"""The start and the end of a session, as the Language Server Protocol 3.17 lays them down."""

import asyncio
import json
import re

import pytest

from helpers.support import spawn

pytest.importorskip("pygls", reason="the editor extra is not installed")
SERVER_NOT_INITIALIZED, INVALID_REQUEST = -32002, -32600
FILE = {"uri": "file:///a.whist"}
PARAMETERS = {
    "initialize": {"capabilities": {}},
    "textDocument/formatting": {
        "textDocument": FILE,
        "options": {"tabSize": 2, "insertSpaces": True},
    },
    "textDocument/didOpen": {
        "textDocument": FILE | {"languageId": "whist", "version": 1, "text": "?"}
    },
}


def session(*methods, options=()):
    """The exit status, and the error code of each answer, which is None for a result."""
    data = b""
    for number, method in enumerate(methods):
        message = {"jsonrpc": "2.0", "method": method}
        if method in PARAMETERS:
            message["params"] = PARAMETERS[method]
        if method not in ("exit", "textDocument/didOpen"):
            message["id"] = number
        body = json.dumps(message).encode()
        data += b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    result = spawn("server", *options, input=data)
    bodies = re.split(r"Content-Length: .*\r\n.*\r\n\r\n", result.stdout.decode())[1:]
    return result.returncode, [json.loads(body).get("error", {}).get("code") for body in bodies]


@pytest.mark.parametrize("options", [["--clientProcessId=1", "--stdio"], ["--clientProcessId", 1]])
def test_an_orderly_session_ends_well(options):
    assert session("initialize", "shutdown", "exit", options=options) == (0, [None, None])


def test_exit_without_shutdown_is_a_failure():
    assert session("initialize", "exit") == (1, [None])


def test_early_requests_are_refused_and_early_notifications_dropped():
    answers = session("textDocument/didOpen", "textDocument/formatting", "shutdown", "exit")
    assert answers == (1, [SERVER_NOT_INITIALIZED, SERVER_NOT_INITIALIZED])


def test_late_requests_and_a_second_initialize_are_refused():
    answers = session("initialize", "initialize", "shutdown", "textDocument/formatting", "exit")
    assert answers == (0, [None, INVALID_REQUEST, None, INVALID_REQUEST])


@pytest.mark.parametrize(("shuts_down", "count"), [(False, 1), (True, 0)])
def test_diagnostics_that_are_still_to_come_are_dropped_at_the_end(shuts_down, count, monkeypatch):
    from pygls.workspace import PositionCodec

    from whistfmt.server import features, places

    published = []
    monkeypatch.setattr(features.server, "text_document_publish_diagnostics", published.append)

    async def open_and_wait():
        features._update(FILE["uri"], 1, places.OpenFile("?", PositionCodec()))
        monkeypatch.setattr(features.server.protocol, "has_shut_down", shuts_down)
        await asyncio.sleep(2 * features._PAUSE)

    asyncio.run(open_and_wait())
    assert len(published) == count

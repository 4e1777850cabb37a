"""Talks to `whistfmt server` through a real client."""

import re

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from helpers.support import COMMAND, KITTY, bid_play, canonical, codes, whist, whist_play

pytestmark = pytest.mark.asyncio
URI = "file:///night.whist"
FILE = lsp.TextDocumentIdentifier(URI)
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
TRICK = "1. N: SA ST S7 S4"


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[*COMMAND, "server"]))
async def client(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


class Editor:
    """Keeps its own text, and counts columns as the protocol says."""

    def __init__(self, client, encoding="utf-16"):
        self.client, self.encoding, self.text, self.version = client, encoding, "", 0

    async def start(self):
        capabilities = client_capabilities("visual-studio-code")
        capabilities.general.position_encodings = [self.encoding]
        await self.client.initialize_session(lsp.InitializeParams(capabilities))
        return self

    def position(self, offset):
        *above, line = re.split("\r\n|[\r\n]", self.text[:offset])
        codec, size = UNITS[self.encoding]
        return lsp.Position(len(above), len(line.encode(codec)) // size)

    def offset(self, position):
        return max(n for n in range(len(self.text) + 1) if self.position(n) == position)

    def within(self, at):
        return self.text[self.offset(at.start) : self.offset(at.end)]

    def everything(self):
        return lsp.Range(self.position(0), self.position(len(self.text)))

    async def diagnostics(self):
        await self.client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        return list(self.client.diagnostics[URI])

    async def open(self, text):
        self.text = text
        item = lsp.TextDocumentItem(URI, "whist", self.version, text)
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        return await self.diagnostics()

    async def apply(self, edits):
        changes = [lsp.TextDocumentContentChangePartial(e.range, e.new_text) for e in edits[::-1]]
        for change in changes:
            start, end = self.offset(change.range.start), self.offset(change.range.end)
            self.text = self.text[:start] + change.text + self.text[end:]
        self.version += 1
        file = lsp.VersionedTextDocumentIdentifier(self.version, URI)
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(file, changes))
        return await self.diagnostics()

    async def fixes(self, at):
        params = lsp.CodeActionParams(FILE, at, lsp.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def format(self):
        params = lsp.DocumentFormattingParams(FILE, lsp.FormattingOptions(4, True))
        return await self.client.text_document_formatting_async(params)

    async def complete(self, text):
        """The cursor is at the |."""
        await self.open(text.replace("|", ""))
        params = lsp.CompletionParams(FILE, self.position(text.index("|")))
        return (await self.client.text_document_completion_async(params)).items


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-16", "\r\n"), ("utf-8", "\n"), ("utf-32", "\r")]
)
async def test_a_fault_is_placed_and_fixed_after_emoji_and_suit_symbols(client, encoding, line_end):
    editor = await Editor(client, encoding).start()
    text = "\ufeff{a\u2028b\x0c}\n" + whist_play("1. N: ♠\ufe0fA {🙂🃏} ♠T S6 S4\n*")
    (fault,) = await editor.open(text.replace("\n", line_end))
    assert (fault.code, fault.severity) == ("card-not-held", lsp.DiagnosticSeverity.Error)
    assert editor.within(fault.range) == "S6"
    assert fault.message.startswith("South played S6, which is West's card\nhint: ")
    (fix,) = await editor.fixes(fault.range)
    assert re.fullmatch('Change "S6" to "S[789]"', fix.title)
    assert await editor.apply(fix.edit.changes[URI]) == []
    assert codes(editor.text) == []


async def test_diagnostics_follow_the_typing_and_go_with_the_file(client):
    editor = await Editor(client).start()
    assert await editor.open(whist_play(f"{TRICK}\n*")) == []
    star = editor.text.index("*")
    at = lsp.Range(editor.position(star), editor.position(star + 1))
    (warning,) = await editor.apply([lsp.TextEdit(at, "")])
    assert (warning.code, warning.severity) == ("unfinished-play", lsp.DiagnosticSeverity.Warning)
    assert not await editor.fixes(lsp.Range(editor.position(0), editor.position(1)))
    client.text_document_did_close(lsp.DidCloseTextDocumentParams(FILE))
    assert await editor.diagnostics() == []


async def test_formatting_is_as_fmt_and_keeps_the_line_ends(client):
    editor = await Editor(client).start()
    text = whist_play("n: as 10s 7♠ {🙂} 4s\n*")
    await editor.open(text.replace("\n", "\r\n"))
    await editor.apply(await editor.format())
    assert editor.text == canonical(text).replace("\n", "\r\n")
    assert not await editor.format()


async def test_a_file_with_unreadable_text_is_not_formatted(client):
    editor = await Editor(client).start()
    await editor.open(whist('[Hand "1"]\nwhat a night it was'))
    assert not await editor.format()
    assert "line 4" in client.messages[0].message


async def test_inlay_hints_give_the_winners_and_the_score(client):
    editor = await Editor(client).start()
    first = whist_play(f'{TRICK}\n2. N: H4 {{🙂}} HA H9 H6! ; a note\n3. E: HK\n*\n[Result "NS 8"]')
    await editor.open(first + '\n[Hand "2"] [Result "NS 10"]\n[Hand "3"]\n')
    hints = await client.text_document_inlay_hint_async(
        lsp.InlayHintParams(FILE, editor.everything())
    )
    assert [(editor.text[: editor.offset(h.position)][-4:], h.label) for h in hints] == [
        ("7 S4", "North wins"),
        (" H6!", "East wins"),
        (' 8"]', "score NS 2, total NS 2 EW 0"),
        ('10"]', "score NS 4, total NS 6 EW 0, NS win the game"),
        ('"3"]', "not scored: the books are unknown"),
    ]


async def test_completion_puts_in_what_is_chosen(client):
    editor = await Editor(client).start()
    for text, label, expected in [
        ('[Game "Whist"] {🙂} [Ru|', "Rules", "[Rules"),
        ('[Game "bi|d"]', "Bid Whist", '[Game "Bid Whist"]'),
        (whist("", "english ho|"), "honours", '"english honours="]'),
        (whist_play(f"{TRICK}\n|"), "SK", f"{TRICK}\n2. N: SK"),
        (whist_play("1. N: H4 HA H9 H6\n2. |"), "HK", "\n2. E: HK"),
        (whist_play("1. N: ♠A {🙂} s|9"), "SJ", "♠A {🙂} SJ"),
        (bid_play("4 Up S", "", discard=KITTY.replace("C2", "|")), "C2", 'C3 C2"]'),
    ]:
        items = {item.label: item for item in await editor.complete(text)}
        await editor.apply([items[label].text_edit])
        assert expected in editor.text

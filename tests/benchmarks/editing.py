"""Times the language server from an edit to its answer, for docs/performance.md.

python tests/benchmarks/editing.py
"""

import asyncio
import re
import statistics
import subprocess
import time

from lsprotocol import types as lsp
from pytest_lsp import make_test_lsp_client
from speed import WHISTFMT, with_comments

SIZES = (100, 10_000)
SCREEN = 60  # lines
VARIANTS = {
    "Canonical": lambda text: text,
    "With a comment on every trick": with_comments,
    "With a wrong card in ten deals": lambda text: re.sub(
        r"(?m)^( 3\. .:) ..", r"\1 SA", text, count=10
    ),
    "With accents and Windows line ends": lambda text: text.replace("Random", "Soirée").replace(
        "\n", "\r\n"
    ),
    "With a `Board` on every deal": lambda text: re.sub(
        r'\[Hand "(\d+)"\]', r'\g<0> [Board "\1"]', text
    ),
}


def main():
    command = [*WHISTFMT, "generate", "--game", "bid-whist", "--deals"]
    texts = [subprocess.check_output([*command, str(size)], text=True) for size in SIZES]
    print("| Bid Whist | Diagnostics | Completion | Inlay hints | Opening 10,000 deals |")
    print("|---|---|---|---|---|")
    for name, vary in VARIANTS.items():
        (_, *small), (opening, *large) = (asyncio.run(editor_times(vary(each))) for each in texts)
        pairs = zip(small, large, strict=True)
        figures = (f"{a * 1000:.0f} and {b * 1000:.0f} ms: {b / a:.1f}x" for a, b in pairs)
        print(f"| {name} | {' | '.join(figures)} | {opening:.1f} s |")


async def editor_times(text):
    """The seconds to open the file, and the median from an edit to each kind of answer."""
    client, uri = make_test_lsp_client(), "file:///deals.whist"
    await client.start_io(*WHISTFMT, "server")
    await client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities()))
    file = lsp.TextDocumentIdentifier(uri)

    def diagnostics(_):
        return client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)

    def completion(at):
        return client.text_document_completion_async(lsp.CompletionParams(file, at.end))

    def inlay_hints(at):
        screen = lsp.Range(at.start, lsp.Position(at.start.line + SCREEN, 0))
        return client.text_document_inlay_hint_async(lsp.InlayHintParams(file, screen))

    async def seconds(job, row, typed):
        await asyncio.sleep(0.15)
        card = lsp.Range(lsp.Position(row, 7), lsp.Position(row, 9))
        start, change = time.perf_counter(), lsp.TextDocumentContentChangePartial(card, typed)
        edited = lsp.VersionedTextDocumentIdentifier(1, uri)
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(edited, [change]))
        await job(card)
        return time.perf_counter() - start

    start = time.perf_counter()
    item = lsp.TextDocumentItem(uri, "whist", 0, text)
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    await diagnostics(None)
    times = [time.perf_counter() - start]
    lines = text.split("\n")
    rows = [number for number, line in enumerate(lines) if line.startswith(" 5. ")]
    # In the first deal, a middle one and the last: four other cards, and then the right one again.
    edits = [
        (row, card)
        for row in (rows[0], rows[len(rows) // 2], rows[-1])
        for card in ("SA", "H7", "D2", "C9", lines[row][7:9])
    ]
    for job in (diagnostics, completion, inlay_hints):
        times.append(statistics.median([await seconds(job, *edit) for edit in edits]))
    await client.shutdown_session()
    await client.stop()
    return times


if __name__ == "__main__":
    main()

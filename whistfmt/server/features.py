"""What the server answers, in the terms of the Language Server Protocol."""

import asyncio

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import lsp_method

from whistfmt import __version__
from whistfmt.record.faults import ERROR, WARNING
from whistfmt.server.lifecycle import OrderlyProtocol
from whistfmt.server.places import OpenFile
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.editor.completion import complete

_PAUSE = 0.01  # seconds, so that a burst of edits is checked once
_SEVERITIES = {ERROR: types.DiagnosticSeverity.Error, WARNING: types.DiagnosticSeverity.Warning}


class _Protocol(OrderlyProtocol):
    # pygls would first fit each change to its own copy of the text, whose lines also end at
    # characters such as a form feed.
    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        item = params.text_document
        _update(item.uri, item.version, _files[item.uri].after(params.content_changes))


server = LanguageServer("whistfmt", __version__, protocol_cls=_Protocol)
_files: dict[str, OpenFile] = {}


def _file(document: types.TextDocumentIdentifier) -> OpenFile:
    return _files.get(document.uri) or OpenFile("", server.workspace.position_codec)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    _update(item.uri, item.version, OpenFile(item.text, server.workspace.position_codec))


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    _files.pop(uri, None)
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


def _update(uri: str, version: int, file: OpenFile) -> None:
    """Keeps the file's new text, and soon publishes its faults unless it has changed again."""

    def publish() -> None:
        assert isinstance(server.protocol, OrderlyProtocol)
        if _files.get(uri) is file and not server.protocol.has_ended:
            found = [_diagnostic(file, each) for each in file.document.diagnostics]
            params = types.PublishDiagnosticsParams(uri, found, version)
            server.text_document_publish_diagnostics(params)

    _files[uri] = file
    asyncio.get_running_loop().call_later(_PAUSE, publish)


def _diagnostic(file: OpenFile, found: Diagnostic) -> types.Diagnostic:
    return types.Diagnostic(
        range=file.range(*file.document.span(found)),
        message=found.message + (f"\nhint: {found.hint}" if found.hint else ""),
        severity=_SEVERITIES[found.severity],
        code=found.code,
        source="whistfmt",
    )


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
def quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
    """Returns the fix for each fault on the lines that are asked about."""
    file = _file(params.text_document)
    if params.context.only and types.CodeActionKind.QuickFix not in params.context.only:
        return []
    actions = []
    for found in file.document.diagnostics:
        at = file.range(*file.document.span(found))
        is_there = at.start.line <= params.range.end.line and params.range.start.line <= at.end.line
        if is_there and (fix := file.document.fix(found)):
            edits = {params.text_document.uri: list(map(file.edit, fix))}
            action = types.CodeAction(
                title=file.document.title(fix),
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[_diagnostic(file, found)],
                edit=types.WorkspaceEdit(changes=edits),
            )
            actions.append(action)
    return actions


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    file = _file(params.text_document)
    try:
        return list(map(file.edit, file.document.formatting()))
    except ValueError as error:
        message = f"whistfmt leaves this file alone: {error}"
        server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
        return None


@server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=list('["= '))
)
def completion(params: types.CompletionParams) -> types.CompletionList:
    file = _file(params.text_document)
    start, end, suggestions = complete(file.document, file.offset(params.position))
    items = [
        types.CompletionItem(
            label=suggestion.label,
            detail=suggestion.detail,
            sort_text=f"{number:03}",
            filter_text=suggestion.label,
            text_edit=types.TextEdit(file.range(start, end), suggestion.text or suggestion.label),
        )
        for number, suggestion in enumerate(suggestions)
    ]
    return types.CompletionList(is_incomplete=False, items=items)


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hints(params: types.InlayHintParams) -> list[types.InlayHint]:
    file = _file(params.text_document)
    start, end = file.offset(params.range.start), file.offset(params.range.end)
    return [
        types.InlayHint(file.position(offset), label, padding_left=True)
        for offset, label in file.document.inlays(start, end)
    ]

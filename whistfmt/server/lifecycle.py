"""The protocol's rules for the start and the end of a session, which pygls leaves out."""

from typing import Any

from lsprotocol import types
from pygls.protocol import LanguageServerProtocol


class OrderlyProtocol(LanguageServerProtocol):
    """Serves only what comes between `initialize` and `shutdown`."""

    has_begun = has_shut_down = False
    exit_status = 0

    @property
    def has_ended(self) -> bool:
        """Whether the editor has asked for the end, after which the output may be closed."""
        return self.has_shut_down or self.exit_status != 0

    def handle_message(self, message: Any) -> None:
        method = getattr(message, "method", None)  # a response has none
        error = None if method in (None, types.EXIT) else self._out_of_order(method)
        if error:
            if hasattr(message, "id"):  # a notification gets no answer
                self._send_response(message.id, None, error)
            return
        if method == types.INITIALIZE:
            self.has_begun = True
        elif method == types.SHUTDOWN:
            self.has_shut_down = True
        elif method == types.EXIT and not self.has_shut_down:
            self.exit_status = 1
        super().handle_message(message)

    def _out_of_order(self, method: str | None) -> types.ResponseError | None:
        codes = types.ErrorCodes
        if self.has_shut_down:
            return types.ResponseError(codes.InvalidRequest, "The server has shut down.")
        if method == types.INITIALIZE and self.has_begun:
            return types.ResponseError(codes.InvalidRequest, "The server is initialized already.")
        if method != types.INITIALIZE and not self.has_begun:
            return types.ResponseError(codes.ServerNotInitialized, "Send initialize first.")
        return None

import sys

from whistfmt.server.features import server
from whistfmt.server.lifecycle import OrderlyProtocol

server.start_io()  # which swallows the exit status that the protocol asks for
assert isinstance(server.protocol, OrderlyProtocol)
sys.exit(server.protocol.exit_status)

"""Waitress, set up for a hall full of tablets."""

import errno
import gc
import socket
import sys
from ipaddress import ip_address
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import create_server

from cardnight.turns import TakingTurns
from games.refusal import Refusal
from tournaments.backups.files import MOST_BYTES

LIMITS: dict[str, Any] = {
    "threads": 8,  # enough that some are free while others wait their turn
    "connection_limit": 400,  # a browser holds up to six, and Windows can watch only 512
    "channel_timeout": 60,
    "cleanup_interval": 10,
    "max_request_body_size": 10_000_000,
    "max_request_header_size": 32_000,
    "ident": "Cardnight",
}
# Whatever reaches a hosted club's port has come through its one proxy. See docs/hosting.md.
BEHIND_A_PROXY: dict[str, Any] = {
    "trusted_proxy": "*",
    "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise Refusal(f"Cardnight can't listen on {host}. Is it this computer's?") from None
        raise Refusal(
            f"Port {port} is busy: another program is using it, or has reserved it.\n"
            "Close that program or restart the computer. Or choose another port, as in\n"
            f"    python3 start.py --port {port % 65535 + 1}\n"
            "Cardnight will keep to that one, and tablets will need its new address."
        ) from None


def own_address(listener: socket.socket) -> str:
    """Where this computer's own browser finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_server(listener: socket.socket) -> Any:
    # A round gives up Python's lock at every row it reads. At the usual 5 ms, winning it back
    # each time from a desk that is drawing a PDF takes longer than the round itself.
    sys.setswitchinterval(0.0002)
    options = LIMITS | (BEHIND_A_PROXY if settings.PUBLIC_URL else {})
    options["server_name"] = listener.getsockname()[0]  # so that the desk offers no other address
    site: WSGIApplication = get_wsgi_application()
    site = TakingTurns(site) if connection.vendor == "sqlite" else site
    server: Any = create_server(site, sockets=[listener], **options)
    roomy = Adjustments(**options | {"max_request_body_size": MOST_BYTES + 100_000})

    def channel(server: Any, line: socket.socket, peer: Any, usual: Any, map: Any) -> Any:
        """Waitress stores a whole upload first, so only this computer may send a large one."""
        near = peer[0] == line.getsockname()[0] or ip_address(peer[0]).is_loopback
        return HTTPChannel(server, line, peer, roomy if near else usual, map)

    server.channel_class = channel
    # What is loaded by now stays, and a request's own objects mostly go without the collector.
    gc.freeze()
    gc.set_threshold(10_000)
    return server

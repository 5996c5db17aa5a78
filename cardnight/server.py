"""Waitress, set up for a hall full of tablets."""

import errno
import socket
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import create_server

from games.refusal import Refusal
from tournaments.backups.files import MOST_BYTES
from tournaments.views.access import ASK_TO_QUIT

LIMITS: dict[str, Any] = {
    "threads": 4,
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
            "Close that program or restart the computer.\n"
            f"If that doesn't help, start Cardnight once with --port {port % 65535 + 1}. "
            "Cardnight will keep to that one, and tablets will need its new address."
        ) from None


def own_address(listener: socket.socket) -> str:
    """Where this computer's own browser finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_server(listener: socket.socket, ask_to_quit: Callable[[], None] | None) -> Any:
    django = get_wsgi_application()

    def application(environ: dict[str, Any], start_response: Any) -> Any:
        return django(environ | {ASK_TO_QUIT: ask_to_quit}, start_response)

    options = LIMITS | (BEHIND_A_PROXY if settings.PUBLIC_URL else {})
    options["server_name"] = listener.getsockname()[0]  # so that the desk offers no other address
    server: Any = create_server(application, sockets=[listener], **options)
    roomy = Adjustments(**options | {"max_request_body_size": MOST_BYTES + 100_000})

    def channel(server: Any, line: socket.socket, peer: Any, usual: Any, map: Any) -> Any:
        """Waitress stores a whole upload first, so only this computer may send a large one."""
        near = peer[0] == line.getsockname()[0] or ip_address(peer[0]).is_loopback
        return HTTPChannel(server, line, peer, roomy if near else usual, map)

    server.channel_class = channel
    return server

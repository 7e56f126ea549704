"""The server's port, and the addresses at which pupils reach it."""

import errno
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from perudo_edu.errors import BadValue

DEFAULT_PORT = 8866
_PORTS_TO_TRY = 50
_HOST = re.compile(r"[\w.:-]+")
_TUNNEL = re.compile(r"u?tun|tap|wg|ppp|zt|tailscale|.*vpn", re.IGNORECASE)


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on ``port``; without one, on the first free port from the default upwards."""
    if not host:  # to a socket that means every network, which must be asked for in so many words
        raise BadValue("serve.bad-host", host=host)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]:
        try:
            listener = socket.create_server((host, number), family=family, backlog=1024)
        except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
            # Windows reports a reserved or exclusively held port as forbidden.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise BadValue("serve.bad-host", host=host) from error
        else:
            listener.setblocking(False)
            return listener
    raise BadValue("serve.port-taken", port=str(port or DEFAULT_PORT))


def public_address(typed: str) -> str:
    """The address of ``--url``, written as a browser writes it."""
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise BadValue("serve.bad-url", value=typed) from None
    is_bare = url.path in ("", "/") and not (url.query or url.fragment or url.username)
    if url.scheme != "https" or not (is_bare and _HOST.fullmatch(host)):
        raise BadValue("serve.bad-url", value=typed)
    name = f"[{host}]" if ":" in host else host
    return f"https://{name}/" if port in (None, 443) else f"https://{name}:{port}/"


def is_private(listener: socket.socket) -> bool:
    """Whether only this computer can connect."""
    return ip_address(listener.getsockname()[0]).is_loopback


def own_address(listener: socket.socket) -> str:
    """The URL for this computer: loopback if that is open, as it is the same on every network."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def addresses(listener: socket.socket) -> list[str]:
    """The URLs that reach ``listener``, the likeliest for a classroom first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        import psutil

        up = {name for name, card in psutil.net_if_stats().items() if card.isup}
        cards = {
            found.address: name
            for name, card in psutil.net_if_addrs().items()
            for found in card
            if name in up and found.family == listener.family
        }
        hosts = [h for h in cards if not (ip_address(h).is_loopback or ip_address(h).is_link_local)]
        # No pupil is in a VPN, or on a network that this computer leads (it then has the address
        # .1), such as a container's or a virtual machine's.
        hosts.sort(key=lambda h: (bool(_TUNNEL.match(cards[h])), h.endswith(".1")))
        hosts = hosts or ["localhost"]
    return [_url(h, port) for h in hosts]

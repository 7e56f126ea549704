"""The server's port, and the addresses at which pupils reach it."""

import errno
import os
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from perudo_edu.errors import BadValue

DEFAULT_PORT = 8866
_PORTS_TO_TRY = 50
_HOST = re.compile(r"[\w.:-]+")
_TUNNEL = re.compile(r"u?tun|tap|wg|ppp|zt|tailscale|.*vpn", re.IGNORECASE)
_WI_FI = re.compile(r"wi-?fi|wl|en0$", re.IGNORECASE)
#: The addresses that Windows, Linux and macOS give themselves when they are a hotspot.
_HOTSPOTS = ("192.168.137.1", "10.42.0.1", "192.168.2.1")


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on ``port``; without one, on the first free port from the default upwards."""
    if not host:  # to a socket that means every network, which must be asked for in so many words
        raise BadValue("serve.bad-host", host=host)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]:
        try:
            _try_the_twin(host, number, family)
            listener = socket.create_server((host, number), family=family, backlog=1024)
        except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
            # Windows reports a reserved or exclusively held port as forbidden.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise BadValue("serve.bad-host", host=host) from error
        else:
            listener.setblocking(False)
            return listener
    raise BadValue("serve.port-taken", port=str(port or DEFAULT_PORT))


def _try_the_twin(host: str, port: int, family: socket.AddressFamily) -> None:
    """Raise OSError if a server has the port on loopback and we want every network, or the reverse.

    Windows and macOS allow both at once, and her link would then reach the wrong one.
    """
    pair = ["::", "::1"] if family == socket.AF_INET6 else ["0.0.0.0", "127.0.0.1"]
    with socket.socket(family) as twin:  # it never listens, so it lets nobody in
        if os.name == "posix":  # as ``create_server`` does, to pass over closed connections
            twin.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            twin.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        twin.bind((pair[1] if host == pair[0] else pair[0], port))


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


def _unlikeliness(card: str, host: str) -> tuple[bool, ...]:
    """No pupil is in a VPN, and a hotspot is there for them.

    Any other network that this computer leads (it then has the address .1) is a container's or a
    virtual machine's. Wi-Fi goes before the rest, since a VPN's card may be called "Ethernet 3".
    """
    is_tunnel, is_wi_fi = bool(_TUNNEL.match(card)), bool(_WI_FI.match(card))
    return is_tunnel, host not in _HOTSPOTS, not is_wi_fi, host.endswith(".1")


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
        hosts.sort(key=lambda h: _unlikeliness(cards[h], h))
        hosts = hosts or ["localhost"]
    return [_url(h, port) for h in hosts]

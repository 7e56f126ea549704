"""The port and the addresses, on systems that are mocked."""

import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from perudo_edu.app.server import network
from tests.classroom.entering import refusal


@pytest.mark.parametrize(
    ("older", "host"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1"), ("::1", "::")]
)
def test_a_port_is_not_shared_with_a_server_on_another_address(monkeypatch, older, host):
    class AsOnWindows(socket.socket):
        """Only the very same address clashes. Nothing is really bound."""

        def __init__(self, family, *_):
            super().__init__()

        def setsockopt(self, *_):
            pass

        def bind(self, address):
            if address == (older, 8866):
                raise OSError(errno.EADDRINUSE, "in use")
            self.address = address

        def listen(self, backlog):
            pass

    monkeypatch.setattr(socket, "socket", AsOnWindows)
    with network.listen(host, None) as listener:
        assert listener.address == (host, 8867)
    assert refusal(network.listen, host, 8866) == "serve.port-taken"


@pytest.mark.parametrize(
    "cards",
    [
        {"Wi-Fi": "10.20.3.101", "Local Area Connection* 10": "192.168.137.1"},
        {"eth0": "10.20.3.101", "docker0": "172.17.0.1", "wlp2s0": "10.42.0.1"},
        {"en0": "10.20.3.101", "bridge100": "192.168.2.1"},
        {"Ethernet 3": "10.8.0.6", "WLAN": "192.168.178.21"},
        {"Ethernet 2": "192.168.56.1", "Ethernet": "10.20.3.101"},
    ],
)
def test_the_likeliest_card_comes_first_though_it_is_listed_last(cards, monkeypatch):
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    stats = dict.fromkeys(cards, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    listener = SimpleNamespace(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 80))
    assert network.addresses(listener)[0] == f"http://{[*cards.values()][-1]}:80/"

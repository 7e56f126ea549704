"""The client with which Voilà runs a notebook's cells.

Jupyter's own sends behind the back of its socket's event loop, which can cost it the news that a
reply has come. A cell that fills an Output widget, as ``interact`` does, then waits out its time.
"""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class _Channel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        self.socket.get(zmq.EVENTS)  # pyzmq then wakes whoever waits for what has come


class Client(AsyncKernelClient):
    shell_channel_class = Type(_Channel)

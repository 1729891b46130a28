#!/usr/bin/python3
"""Usage: slow_link.py PORT BYTES_PER_SECOND

Passes one connection to a port on loopback, and the answers back at a phone's pace. It prints its
own port. Node cannot shrink a socket's buffer, which would hide seconds of backlog from the server.
"""

import socket
import sys
import threading
import time

PACKET_BYTES = 1400


def forward(source: socket.socket, sink: socket.socket, bytes_per_second: float) -> None:
    while data := source.recv(PACKET_BYTES):
        time.sleep(len(data) / bytes_per_second)
        sink.sendall(data)
    sink.shutdown(socket.SHUT_RDWR)


listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
phone, _ = listener.accept()
server = socket.socket()
server.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * PACKET_BYTES)
server.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, PACKET_BYTES)
server.connect(("127.0.0.1", int(sys.argv[1])))
for end in phone, server:
    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
threading.Thread(target=forward, args=(phone, server, float("inf")), daemon=True).start()
forward(server, phone, float(sys.argv[2]))

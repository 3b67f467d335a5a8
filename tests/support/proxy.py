"""A loopback proxy for CONNECT, plain requests and SOCKS5. It connects only to the ports it is given."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """`routes` maps a host name to a loopback port; any other host gets 502.

    `hosts` lists each host asked for, `heads` each request's first line and headers,
    and `logins` each SOCKS user and password.
    """

    def __init__(self, routes=()):
        self.routes = dict(routes)
        self.hosts = []
        self.heads = []
        self.logins = []
        self._listener = _Listener(("127.0.0.1", 0), _Handler)
        self._listener.owner = self
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        threading.Thread(target=self._listener.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._listener.shutdown()
        self._listener.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


class _Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


class _Handler(socketserver.StreamRequestHandler):
    rbufsize = 0  # what follows the head must stay on the socket, for the relay

    def handle(self):
        with suppress(OSError):  # either side left
            if self.connection.recv(1, socket.MSG_PEEK) == b"\x05":
                self._serve_socks()
                return
            lines = []
            while (line := self.rfile.readline()).strip():
                lines.append(line)
            if lines:
                self._serve(b"".join(lines) + b"\r\n")

    def _serve(self, head):
        proxy = self.server.owner
        method, target, _ = head.decode().split(" ", 2)
        host = urlsplit(f"//{target}" if method == "CONNECT" else target).hostname
        proxy.hosts.append(host)
        proxy.heads.append(head.decode())
        if host not in proxy.routes:
            self.wfile.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
            return
        with socket.create_connection(("127.0.0.1", proxy.routes[host])) as upstream:
            if method == "CONNECT":
                self.wfile.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
            else:
                upstream.sendall(head)
            self._relay(upstream)

    def _serve_socks(self):
        """For hosts given by name."""
        proxy = self.server.owner
        if 2 in self.connection.recv(260)[2:]:
            self.wfile.write(b"\x05\x02")
            self.rfile.read(1)
            proxy.logins.append([self.rfile.read(self.rfile.read(1)[0]) for _ in range(2)])
            self.wfile.write(b"\x01\x00")
        else:
            self.wfile.write(b"\x05\x00")
        host = self.connection.recv(270)[5:-2].decode()
        proxy.hosts.append(host)
        self.wfile.write(bytes([5, 0 if host in proxy.routes else 4, 0, 1]) + bytes(6))
        if host in proxy.routes:
            with socket.create_connection(("127.0.0.1", proxy.routes[host])) as upstream:
                self._relay(upstream)

    def _relay(self, upstream):
        other = {self.connection: upstream, upstream: self.connection}
        while ready := select.select(list(other), [], [], 30)[0]:
            if not (data := ready[0].recv(65536)):
                return
            other[ready[0]].sendall(data)

"""Scriptable loopback servers: one that speaks HTTP, and one that sends any bytes."""

import json
import socket
import socketserver
import struct
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

RESET = object()
"""As a part of a RawServer's answer, a TCP reset."""


@dataclass
class Request:
    method: str
    target: str
    headers: dict  # lower-case names
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def params(self):
        return dict(parse_qsl(urlsplit(self.target).query, keep_blank_values=True))

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    """`body` is JSON data, text, bytes, or an iterator of bytes that is sent with no Content-Length."""

    body: object = b""
    status: int = 200
    content_type: str = "application/json"
    headers: dict = field(default_factory=dict)


class Server:
    """Answers with `answer`: a Reply, a list of them (the last repeats) or a function of the Request."""

    def __init__(self, answer, tls=None):
        self.answer = answer
        self.requests = []
        self._http = _Listener(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.port = self._http.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def reply_to(self, request):
        self.requests.append(request)
        if isinstance(self.answer, list):
            return self.answer[min(len(self.requests), len(self.answer)) - 1]
        return self.answer(request) if callable(self.answer) else self.answer

    def close(self):
        self._http.shutdown()
        self._http.server_close()


class _Listener(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # the client left
            super().handle()

    def do_GET(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        sent = self.rfile.read(int(headers.get("content-length", 0)))
        reply = self.server.owner.reply_to(Request(self.command, self.path, headers, sent))
        body = json.dumps(reply.body) if isinstance(reply.body, dict | list) else reply.body
        body = body.encode() if isinstance(body, str) else body
        whole = isinstance(body, bytes)
        framing = {"Content-Length": len(body)} if whole else {"Connection": "close"}
        self.send_response(reply.status)
        for name, value in ({"Content-Type": reply.content_type} | framing | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        for chunk in [body] if whole else body:
            self.wfile.write(chunk)

    do_POST = do_GET

    def log_message(self, *args):
        pass


class RawServer(socketserver.ThreadingTCPServer):
    """Answers a connection's first request with `parts`, a moment apart.

    Then it hangs up, or else stays silent, even to a TLS shutdown, and counts in `left` the clients that go.
    """

    daemon_threads = True

    def __init__(self, parts, tls=None, *, hang_up=False):
        super().__init__(("127.0.0.1", 0), None)
        self._parts, self._tls, self._hang_up = parts, tls, hang_up
        self.heads, self.left = [], 0
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, request, address):
        request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with (
            suppress(OSError),
            self._tls.wrap_socket(request.dup(), server_side=True) if self._tls else request as peer,
        ):
            self.heads.append(peer.recv(65536))
            for part in self._parts:
                if part is RESET:
                    request.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                    request.close()
                    return
                peer.sendall(part)
                time.sleep(0.03)
            while not self._hang_up and request.recv(65536):
                pass
        self.left += 1

    def close(self):
        self.shutdown()
        self.server_close()

"""A real Redis or Valkey server, with nothing saved to disk."""

import shutil
import socket
import subprocess

import redis

PROGRAM = shutil.which("valkey-server") or shutil.which("redis-server")


class RedisServer:
    def __init__(self, password="store-password"):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"redis://:{password}@127.0.0.1:{port}/0"
        self._command = [PROGRAM, "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", password]
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.PIPE, text=True)
        assert any("Ready to accept" in line for line in self._process.stdout), "the server did not start"

    def stop(self):
        self.client.close()
        if self._process.poll() is None:
            self._process.kill()
            self._process.communicate()

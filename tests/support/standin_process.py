"""The stand-in, running in a process of its own so that it spends none of the caller's CPU or memory."""

import subprocess
import sys
from pathlib import Path

import httpx


class StandInProcess:
    def __init__(self, *arguments, verify=False):
        script = Path(__file__).with_name("standin.py")
        self._process = subprocess.Popen([sys.executable, script, *arguments], stdout=subprocess.PIPE)
        scheme = "https" if "--cert" in arguments else "http"
        self.url = f"{scheme}://127.0.0.1:{int(self._process.stdout.readline())}"
        self._client = httpx.Client(verify=verify, trust_env=False)

    def set(self, **behaviours):
        """Change how providers answer, as in set(tavily={"status": 429}). Returns the counters."""
        return self._client.post(f"{self.url}/control", json=behaviours).raise_for_status().json()

    def count(self, provider, counter="requests"):
        return self.set()[provider][counter]

    def close(self):
        self._client.close()
        self._process.terminate()
        self._process.communicate()

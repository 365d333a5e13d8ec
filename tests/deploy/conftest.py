import os
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from deploy.processes import Failed
from deploy.stack import ROOT_CERTIFICATE, find
from tests import needs
from tests.rest import bearer
from tests.running import ROOT, RunningSite, eventually


class Stack:
    """What `make stack` starts."""

    def __init__(self, folder):
        self.folder, self.output = folder / "stack", folder / "output.txt"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.command = [sys.executable, "-m", "deploy.stack", f"--port={self.port}"]
        self.command.append(f"--folder={self.folder}")
        env = os.environ | {"TABLESIDE_LOG_LEVEL": "info"}
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                self.command, cwd=ROOT, env=env, stdout=output, stderr=output
            )

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, self.log
            return "Ready at" in self.log

        eventually(ready, seconds=240)
        words = shlex.split((self.folder / "env").read_text())
        self.settings = dict(word.split("=", 1) for word in words if word != "export")
        self.commands = RunningSite(self.folder.parent, **self.settings)
        self.http = self.client()

    def client(self, address="127.0.0.1"):
        root = self.folder / "proxy" / ROOT_CERTIFICATE
        trust = ssl.create_default_context(cafile=root)
        return httpx.Client(
            base_url=self.settings["TABLESIDE_PUBLIC_URL"],
            transport=httpx.HTTPTransport(verify=trust, local_address=address),
            trust_env=False,
            timeout=60,
        )

    @property
    def log(self):
        return self.output.read_text()

    def metric(self, name):
        reply = self.http.get("/metrics", headers=bearer(self.settings["TABLESIDE_METRICS_TOKEN"]))
        families = text_string_to_metric_families(reply.text)
        return [sample for family in families for sample in family.samples if sample.name == name]

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(timeout=90)


@pytest.fixture(scope="module")
def stack():
    for name in ("caddy", "redis-server", "postgres"):
        try:
            find(name)
        except Failed:
            needs.program(name)
    # Under root PostgreSQL runs as its own user, who cannot enter pytest's folders.
    folder = Path(tempfile.mkdtemp(prefix="tableside-stack-"))
    folder.chmod(0o711)
    stack = Stack(folder)
    try:
        stack.wait_until_ready()
        yield stack
    finally:
        stack.stop()
        print(stack.log[-5000:])
        shutil.rmtree(folder)

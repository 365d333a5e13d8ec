import os
import re
import socket
import subprocess
import sys

import pytest

from games.webhooks import client
from tests.running import ROOT, eventually


@pytest.mark.slow
def test_the_manuals_receiver_takes_an_event_once_and_refuses_a_forgery(address):
    source = re.search(r"```python\n(.*?)```", (ROOT / "docs/webhooks.md").read_text("utf-8"), re.S)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def post(secret):
        body = '{"type":"table.ended","data":{"metadata":{"booking":"A12"}}}'
        return client.post(f"http://127.0.0.1:{port}/", secret, "msg_1", body).http_status

    env = os.environ | {"WEBHOOK_SECRET": address.secret}
    command = [sys.executable, "-c", source[1], str(port)]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as example:
        try:
            assert eventually(lambda: post("whsec_AAAA")) == 401
            assert post(address.secret) == post(address.secret) == 204
        finally:
            example.kill()
        assert example.stdout.read() == "table.ended {'booking': 'A12'}\n"

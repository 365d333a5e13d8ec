"""Measures Tableside and boardgame.io in one run. docs/performance.md gives the method."""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from report import as_table

HERE = Path(__file__).resolve().parent
MANAGE = [sys.executable, str(HERE.parents[1] / "manage.py")]
STORED_SESSIONS = 10_000

Site = dict[str, Any]


@contextmanager
def listening(command: list[str], env: dict[str, str], probe: bytes) -> Iterator[Site]:
    """Runs `command`, whose PORT is filled in, and waits until it answers `probe`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    began = time.perf_counter()
    arguments = [str(port) if word == "PORT" else word for word in command]
    with subprocess.Popen(arguments, env=os.environ | env, stdout=subprocess.DEVNULL) as server:
        try:
            while not _answers(port, probe):
                if server.poll() is not None:
                    sys.exit(f"{command[:2]} did not start")
                time.sleep(0.01)
            ready = time.perf_counter() - began
            yield {"url": f"http://127.0.0.1:{port}", "pid": server.pid, "ready": ready}
        finally:
            server.kill()


def _answers(port: int, probe: bytes) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(b"GET " + probe + b" HTTP/1.0\r\nHost: localhost\r\n\r\n")
        return b" 200 " in connection.recv(20)
    return False


def measure(site: Site, *names: str) -> dict[str, Any]:
    command = ["node", str(HERE / "measure.js"), json.dumps(site), *names]
    return dict(json.loads(subprocess.check_output(command)))


def measure_rival(folder: str, names: list[str]) -> dict[str, Any]:
    command = ["node", str(HERE / "rival-server.cjs"), "PORT", f"{folder}/rival"]
    with listening(command, {"NODE_ENV": "production"}, b"/games") as site:
        return measure(site, *(name for name in names if name in ("oneTable", "busyNight")))


def measure_tableside(folder: str, names: list[str]) -> dict[str, Any]:
    env = {"TABLESIDE_DATA_DIR": f"{folder}/tableside", "DATABASE_URL": "", "REDIS_URL": ""}
    # A second start finds the bytecode that the first wrote.
    env["PYTHONDONTWRITEBYTECODE"] = ""
    token = subprocess.check_output([*MANAGE, "issue_token", "bench"], env=os.environ | env)
    prepared = subprocess.check_output([sys.executable, HERE / "prepare.py"], env=os.environ | env)
    serve = [*MANAGE, "serve", "--host", "127.0.0.1", "--port", "PORT"]
    starts = []
    for start in range(4):
        print(f"Tableside: start {start + 1} of 4", file=sys.stderr)
        with listening(serve, env, b"/healthz") as site:
            starts.append(site["ready"])
    figures: dict[str, Any] = {"secondStart": statistics.median(starts[1:])}
    with listening(serve, env, b"/healthz") as site:
        site["token"] = token.decode().strip()
        site |= json.loads(prepared)
        figures |= measure(site, *(name for name in names if name != "storedSessions"))
        if "storedSessions" in names:
            print(f"Tableside: storing {STORED_SESSIONS} sessions", file=sys.stderr)
            fill = [sys.executable, str(HERE / "fill.py"), str(STORED_SESSIONS)]
            subprocess.run(fill, env=os.environ | env, check=True)
            figures["storedSessions"] = measure(site, "oneTable")["oneTable"]
    return figures


def main() -> None:
    every = ["oneTable", "firstLoad", "busyNight", "longSession"]
    every += ["withTablet", "jubensha", "storedSessions"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=every, help=" ".join(every))
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(every):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    # One table, on a site that is nearly empty, is what stored sessions are compared with.
    wanted = {*arguments.measures, *["oneTable"] * ("storedSessions" in arguments.measures)}
    names = [name for name in every if name in wanted]
    with tempfile.TemporaryDirectory() as folder:
        figures = {
            "boardgame.io": measure_rival(folder, names),
            "tableside": measure_tableside(folder, names),
        }
    print(json.dumps(figures, indent=2) if arguments.json else as_table(figures))


if __name__ == "__main__":
    main()

"""Run what compose.yaml runs, from local programs, for this machine alone."""

import argparse
import fcntl
import os
import secrets
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from deploy.processes import Failed, Interrupted, Processes

HERE = Path(__file__).resolve().parent
MANAGE = [sys.executable, HERE.parent / "manage.py"]
LOOPBACK = "127.0.0.1"
WEB_PROCESSES = WORKERS = 2
ROOT_CERTIFICATE = "caddy/pki/authorities/local/root.crt"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make stack", description=__doc__)
    parser.add_argument("--port", type=int, default=8443)
    parser.add_argument("--folder", type=Path, default=HERE.parent / ".stack", help="for its data")
    arguments = parser.parse_args()
    try:
        with Processes() as processes:
            run(processes, arguments.folder.resolve(), arguments.port)
    except (Failed, OSError, OverflowError) as error:
        sys.exit(str(error))
    except Interrupted:
        pass


def run(processes: Processes, folder: Path, port: int) -> None:
    caddy, redis, postgres = map(find, ("caddy", "redis-server", "postgres"))
    claim(processes, folder)
    postgres_port, redis_port, *web_ports = free_ports(2 + WEB_PROCESSES, besides=port)
    password = kept_secret(folder / "services-password")
    url = f"https://{LOOPBACK}:{port}"
    settings = {
        "DATABASE_URL": f"postgres://tableside:{password}@{LOOPBACK}:{postgres_port}/postgres",
        "REDIS_URL": f"redis://:{password}@{LOOPBACK}:{redis_port}/0",
        "TABLESIDE_DATA_DIR": str(folder / "data"),
        "TABLESIDE_PUBLIC_URL": url,
        "TABLESIDE_ALLOWED_HOSTS": LOOPBACK,
        "TABLESIDE_TRUSTED_PROXIES": LOOPBACK,
        "TABLESIDE_METRICS_TOKEN": kept_secret(folder / "metrics-token"),
    }
    exports = (f"export {name}={shlex.quote(value)}\n" for name, value in settings.items())
    write_private(folder / "env", "".join(exports))

    start_postgres(processes, postgres, folder / "postgres", postgres_port, password)
    start_redis(processes, redis, folder, redis_port, password)
    env = os.environ | settings | {"PYTHONUNBUFFERED": "1"}
    for number, web_port in enumerate(web_ports, 1):
        serve = ["serve", "--host", LOOPBACK, "--port", web_port]
        serve += ["--password-file", folder / "data" / "admin-password"]
        processes.start(f"web{number}", [*MANAGE, *serve], env=env)
    for number in range(1, WORKERS + 1):
        processes.start(f"worker{number}", [*MANAGE, "worker"], env=env)
    processes.wait_for("the web processes", lambda: all(map(is_serving, web_ports)))
    start_proxy(processes, caddy, folder / "proxy", url, web_ports)
    processes.wait_for("the proxy", lambda: has_certificate(folder / "proxy", port))
    print(f"Ready at {url}/ and Ctrl-C stops it all. For other commands: . {folder / 'env'}")
    sys.stdout.flush()
    processes.watch()


def start_postgres(
    processes: Processes, program: Path, folder: Path, port: int, password: str
) -> None:
    # It refuses to run as root.
    user: dict[str, Any] = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
    folder.mkdir(mode=0o700, exist_ok=True)
    database, password_file = folder / "data", folder / "password"
    write_private(password_file, password)
    for path in (folder, password_file) if user else ():
        shutil.chown(path, **user)
    if not database.exists():
        initdb = [program.with_name("initdb"), "--pgdata", database, "--username=tableside"]
        initdb += ["--auth=scram-sha-256", f"--pwfile={password_file}", "-EUTF8", "--no-locale"]
        made = subprocess.run(as_words(initdb), cwd=folder, capture_output=True, text=True, **user)
        if made.returncode:
            raise Failed(made.stderr)
    options = {
        "listen_addresses": LOOPBACK,
        "port": port,
        "unix_socket_directories": "",
        # By default it logs a failed statement and its row, secrets and all.
        "log_min_error_statement": "panic",
        "log_error_verbosity": "terse",
    }
    command = [program, "-D", database, *(f"--{name}={value}" for name, value in options.items())]
    processes.start("postgres", command, stop_with=signal.SIGINT, cwd=folder, **user)
    ask = as_words([program.with_name("pg_isready"), "--quiet", "-h", LOOPBACK, "-p", port])
    processes.wait_for("PostgreSQL", lambda: subprocess.run([*ask, "-Utableside"]).returncode == 0)


def start_redis(
    processes: Processes, program: Path, folder: Path, port: int, password: str
) -> None:
    lines = [f"bind {LOOPBACK}", f"port {port}", f"requirepass {password}", 'save ""']
    write_private(folder / "redis.conf", "\n".join([*lines, "loglevel warning", ""]))
    processes.start("redis", [program, folder / "redis.conf"], cwd=folder)
    processes.wait_for("Redis", lambda: is_listening(port))


def start_proxy(
    processes: Processes, program: Path, folder: Path, url: str, upstreams: list[int]
) -> None:
    env = os.environ | {
        "TABLESIDE_PUBLIC_URL": url,
        "PROXY_HOST": urlsplit(url).hostname or LOOPBACK,
        "PROXY_UPSTREAMS": " ".join(f"{LOOPBACK}:{port}" for port in upstreams),
        "PROXY_BIND": LOOPBACK,
        "PROXY_TLS": "tls internal",
        # Nothing on port 80.
        "PROXY_GLOBAL_OPTION": "auto_https disable_redirects",
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    processes.start("proxy", [program, "run", "--config", HERE / "Caddyfile"], env=env)


def find(name: str) -> Path:
    """Debian keeps PostgreSQL's server off the path."""
    versions = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    if found := shutil.which(name) or next(iter(versions), None):
        return Path(found).resolve() if name == "postgres" else Path(found)
    raise Failed(f"{name} is missing. On Debian: apt install caddy postgresql redis-server")


def claim(processes: Processes, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    marker = folder / "stack.lock"
    if not marker.exists() and any(folder.iterdir()):
        raise Failed(f"{folder} holds something else. Choose another with --folder.")
    try:
        fcntl.flock(processes.enter_context(marker.open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Failed(f"A stack is already running in {folder}.") from None
    (folder / ".gitignore").write_text("*\n")


def free_ports(count: int, besides: int) -> list[int]:
    """Fails if `besides` is taken."""
    with ExitStack() as held:
        probes = [
            held.enter_context(socket.create_server((LOOPBACK, port)))
            for port in [besides, *[0] * count]
        ]
        return [probe.getsockname()[1] for probe in probes[1:]]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def is_serving(port: int) -> bool:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=2)) as web:
            web.request("GET", "/livez")
            return web.getresponse().status == 204
    except (OSError, HTTPException):
        return False


def has_certificate(folder: Path, port: int) -> bool:
    """The proxy listens a moment before it can answer."""
    try:
        trust = ssl.create_default_context(cafile=folder / ROOT_CERTIFICATE)
        with socket.create_connection((LOOPBACK, port), timeout=2) as probe:
            trust.wrap_socket(probe, server_hostname=LOOPBACK).close()
    except OSError:
        return False
    return True


def kept_secret(path: Path) -> str:
    if not path.exists():
        write_private(path, secrets.token_hex(24))
    return path.read_text()


def write_private(path: Path, text: str) -> None:
    path.touch(0o600)
    path.write_text(text)


def as_words(words: list[Any]) -> list[str]:
    return [str(word) for word in words]


if __name__ == "__main__":
    main()

"""deploy/Caddyfile with a web process missing, and whom the site believes about a client."""

import socket
import ssl
import subprocess
import time
from contextlib import suppress

import environ
import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.environment import trusted_proxies
from deploy import stack
from tests import needs
from tests.games.tables import FIXED
from tests.rest import RestGame, bearer
from tests.running import RunningSite, eventually

FORWARDED = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}


class Proxy:
    """Takes the place of the stack's `Processes`."""

    def __init__(self, site):
        self.site = site

    def start(self, name, command, env):
        with self.site.output.open("a") as output:
            self.site.processes.append(subprocess.Popen(command, env=env, stderr=output))


@pytest.mark.slow
def test_the_proxy_goes_round_a_dead_web_process_and_logs_no_request(tmp_path):
    caddy = needs.program("caddy")
    with RunningSite(tmp_path).past_set_up() as site, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        web = site.serve()
        [port] = stack.free_ports(1, besides=0)
        url, upstreams = f"https://127.0.0.1:{port}", [dead.getsockname()[1], site.port]
        stack.start_proxy(Proxy(site), caddy, tmp_path, url, upstreams)
        eventually(lambda: stack.has_certificate(tmp_path, port))
        trust = ssl.create_default_context(cafile=tmp_path / stack.ROOT_CERTIFICATE)
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=30) as http:
            assert http.get("/livez").status_code == 204
            game = RestGame(http, site.token, **FIXED)
            # For longer than the proxy remembers a failure.
            for note in range(40):
                game.act("p1", "SAVE_NOTES", {"text": str(note)})
                time.sleep(0.1)
            web.kill()
            secret = game.tokens["p1"]
            headers = bearer(secret) | {"Referer": f"{url}/t/{game.id}/seat/"}
            assert http.get(f"/join/{secret}/", headers=headers).status_code in (502, 503)
        eventually(lambda: "http.log.error" in site.output.read_text())
    assert secret not in site.output.read_text()
    assert game.id not in site.output.read_text()


@pytest.mark.slow
def test_the_proxy_has_a_certificate_for_an_ip_address_that_is_forwarded_to_it(tmp_path):
    """As in Docker. A client names no server when it dials an IP address."""
    caddy, outer = needs.program("caddy"), "127.0.0.2"
    with RunningSite(tmp_path) as site, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        [port] = stack.free_ports(1, besides=0)
        url = f"https://{outer}:{port}"
        stack.start_proxy(Proxy(site), caddy, tmp_path, url, [dead.getsockname()[1]])

        def certified_names():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
                trust = ssl.create_default_context(cafile=tmp_path / stack.ROOT_CERTIFICATE)
                with trust.wrap_socket(plain, server_hostname=outer) as secure:
                    return secure.getpeercert()["subjectAltName"]

        assert eventually(certified_names) == (("IP Address", outer),)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("proxies", "client", "status"),
    [("", "127.0.0.1", 200), ("10.0.0.0/8", "127.0.0.1", 301), ("127.0.0.1", "203.0.113.9", 200)],
)
def test_forwarded_headers_count_only_from_a_named_proxy(tmp_path, proxies, client, status):
    settings = {"TABLESIDE_PUBLIC_URL": "https://venue.test", "TABLESIDE_LOG_LEVEL": "info"}
    with RunningSite(tmp_path, TABLESIDE_TRUSTED_PROXIES=proxies, **settings) as site:
        site.past_set_up().serve()
        assert site.http.get("/login/", headers=FORWARDED).status_code == status
        assert site.output.read_text().splitlines()[-1].split(": ")[1].split()[0] == client


def test_a_mistyped_proxy_stops_the_start(monkeypatch):
    monkeypatch.setenv("TABLESIDE_TRUSTED_PROXIES", "10.0.0.0/8, ::1,")
    assert trusted_proxies(environ.Env()) == ["10.0.0.0/8", "::1/128"]
    monkeypatch.setenv("TABLESIDE_TRUSTED_PROXIES", "10.0.0")
    with pytest.raises(ImproperlyConfigured, match="TRUSTED_PROXIES"):
        trusted_proxies(environ.Env())

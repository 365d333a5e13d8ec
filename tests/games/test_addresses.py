"""Which address the QR code names. The adapters are made up, and nothing is sent to them."""

import re

import ifaddr
import pytest

from games import addresses
from games.services.site import HOSTS
from tests.games.test_lobby import Lobby

WINDOWS_WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*adapters):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    monkeypatch.delenv(addresses.LISTENING_ON, raising=False)
    return plug_in


@pytest.mark.parametrize(
    "other",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.144.7"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("TAP-Windows Adapter V9", "192.168.255.6"),
        ("WireGuard Tunnel", "192.168.9.2"),
        ("ZeroTier Virtual Port", "192.168.192.5"),
        ("Bluetooth Device (Personal Area Network)", "192.168.44.3"),
        ("bridge100", "192.168.64.1"),
        ("docker0", "172.17.0.1"),
        ("wg0", "192.168.9.2"),
        ("A hypervisor that nobody has heard of", "192.168.77.1"),
        ("Meta", "198.18.0.2"),
    ],
    ids=lambda other: other[0],
)
@pytest.mark.parametrize("real", [WINDOWS_WIFI, "Realtek PCIe GbE Family Controller", "en0"])
def test_the_venues_network_comes_before_any_virtual_one(plug_in, real, other):
    plug_in(other, (real, "10.0.0.23"), ("lo", "127.0.0.1"), ("unplugged", "169.254.7.7"))
    assert addresses.lan_addresses() == ["10.0.0.23", other[1]]


def test_wifi_comes_before_a_cable(plug_in):
    plug_in(("Realtek PCIe GbE Family Controller", "192.168.0.9"), (WINDOWS_WIFI, "10.0.0.23"))
    assert addresses.lan_addresses()[0] == "10.0.0.23"


@pytest.fixture
def laptop(signed_in, plug_in):
    """A lobby whose DM browses on the server itself."""
    plug_in((WINDOWS_WIFI, "10.0.0.23"), ("Ethernet", "192.168.0.9"))
    dm = signed_in("dm", HOSTS)
    dm.cookies.clear()
    dm.base_url = "http://localhost:8000"
    return Lobby(dm.sign_in("dm", "pw"))


def shown(lobby, page="dm"):
    return re.search(r'class="address">(.*?)<', lobby.dm.get(f"{lobby.url}{page}/").text)[1]


def offered(lobby):
    dialog = lobby.dm.get(f"{lobby.url}dm/address/").text
    return re.findall(r'name="address" value="(.+?)"', dialog)


def switch(lobby, address):
    return lobby.dm.submit(f"{lobby.url}dm/address/", address=address)


def test_the_dm_switches_the_address_of_every_code(laptop):
    assert shown(laptop) == "http://10.0.0.23:8000"
    assert offered(laptop) == ["10.0.0.23", "192.168.0.9"]
    assert switch(laptop, "192.168.0.9").headers["HX-Refresh"] == "true"
    assert shown(laptop) == shown(laptop, "screen") == "http://192.168.0.9:8000"
    assert "http://192.168.0.9:8000/join/" in laptop.manage(1, do="reissue").text


def test_only_an_address_that_the_server_has_now_is_used(laptop, plug_in):
    assert switch(laptop, "elsewhere.test").status_code == 422
    switch(laptop, "192.168.0.9")
    plug_in((WINDOWS_WIFI, "10.0.0.23"))
    assert shown(laptop) == "http://10.0.0.23:8000"


def test_a_site_with_a_name_of_its_own_lists_no_adapters(laptop, settings):
    by_name = laptop.dm.get(f"{laptop.url}dm/address/", headers={"Host": "venue.test"})
    assert by_name.status_code == 200
    assert "10.0.0.23" not in by_name.text
    settings.PUBLIC_URL = "http://venue.test"
    assert offered(laptop) == []

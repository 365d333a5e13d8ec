"""The address at which phones can reach this site."""

import os
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Phones are rarely on these: container and virtual machine bridges, and tunnels.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")
EVERY_ADDRESS = "0.0.0.0"
# `serve` leaves its --host here for the site that it starts.
LISTENING_ON = "TABLESIDE_LISTENING_ON"


def lan_addresses() -> list[str]:
    """The IPv4 addresses that the site answers on, the likeliest to be the venue's Wi-Fi first."""
    if os.environ.get(LISTENING_ON, EVERY_ADDRESS) != EVERY_ADDRESS:
        return []
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not _only_this_machine(ip.ip)
    ]
    found.sort(key=lambda item: (item[0], not item[1].startswith("192.168.")))
    return [address for _virtual, address in found if not ip_address(address).is_link_local]


def base_url(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    return f"{request.scheme}://{request.get_host()}"


def base_url_for_phones(request: HttpRequest) -> str:
    """As `base_url`, unless the DM browses on the server itself: "localhost" would not scan."""
    domain, port = split_domain_port(request.get_host())
    if not settings.PUBLIC_URL and _only_this_machine(domain) and (addresses := lan_addresses()):
        return f"{request.scheme}://{addresses[0]}{':' + port if port else ''}"
    return base_url(request)


def _only_this_machine(host: str) -> bool:
    return host in ("localhost", "[::1]", EVERY_ADDRESS) or host.startswith("127.")

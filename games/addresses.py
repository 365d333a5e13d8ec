"""The address at which phones can reach this site, and the one that a request came from.

The site's is read from the machine's list of adapters. No connection is opened to learn it.
"""

import os
import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Phones are rarely on these: container and virtual machine bridges, and tunnels.
# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|podman|cni"
    r"|utun|tun|tap|wg|zt|ppp|ipsec|feth)"
    r"|virtual|vmware|hyper-v|parallels|loopback|bluetooth"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11|无线", re.IGNORECASE)
# What routers hand out, the commonest first.
LOCAL_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
EVERY_ADDRESS = "0.0.0.0"
# `serve` leaves its --host here for the site that it starts.
LISTENING_ON = "TABLESIDE_LISTENING_ON"
# Holds the address that the DM chose for the QR codes that this browser shows.
ADDRESS_COOKIE = "address"


def lan_adapters() -> dict[str, str]:
    """Each IPv4 address that the site answers on, with its adapter's name.

    The likeliest to be the venue's Wi-Fi comes first.
    """
    if os.environ.get(LISTENING_ON, EVERY_ADDRESS) != EVERY_ADDRESS:
        return {}
    found = [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not _only_this_machine(ip.ip)
        and not ip_address(ip.ip).is_link_local
    ]
    return dict(sorted(found, key=lambda each: _doubts(*each)))


def lan_addresses() -> list[str]:
    return list(lan_adapters())


def _doubts(address: str, adapter: str) -> tuple[bool, ...]:
    """Reasons to think that phones cannot reach it, the strongest first."""
    outside = [ip_address(address) not in network for network in LOCAL_NETWORKS]
    return (
        bool(VIRTUAL.search(adapter)),
        all(outside),
        # The first address is the router's, so this machine has made that network itself.
        address.endswith(".1"),
        not WIRELESS.search(adapter),
        *outside,
    )


def address_choices(request: HttpRequest) -> dict[str, str]:
    """The adapters that the DM may choose from: none if the site goes by a name of its own."""
    if settings.PUBLIC_URL:
        return {}
    domain, adapters = split_domain_port(request.get_host())[0], lan_adapters()
    return adapters if _only_this_machine(domain) or domain in adapters else {}


def base_url(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    return f"{request.scheme}://{request.get_host()}"


def base_url_for_phones(request: HttpRequest) -> str:
    """As `base_url`, unless the DM chose an address, or browses by "localhost"."""
    domain, port = split_domain_port(request.get_host())
    chosen = request.COOKIES.get(ADDRESS_COOKIE)
    if chosen and chosen in address_choices(request):
        address = chosen
    elif not settings.PUBLIC_URL and _only_this_machine(domain) and (found := lan_addresses()):
        address = found[0]
    else:
        return base_url(request)
    return f"{request.scheme}://{address}{':' + port if port else ''}"


def _only_this_machine(host: str) -> bool:
    return host in ("localhost", "[::1]", EVERY_ADDRESS) or host.startswith("127.")


def address_of(request: HttpRequest) -> str:
    """The client's address, for counting. One IPv6 subscriber holds a whole /64."""
    with suppress(ValueError):
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return str(address)
    return "unknown"

"""Tries, retries and the admin. tests/faults/test_webhooks.py has the real processes."""

import ssl
import time
from concurrent.futures import wait
from datetime import timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.contrib.auth.models import Permission, User
from django.utils import timezone

from games.webhooks import client, events, sending
from games.webhooks.client import Attempt
from games.webhooks.models import WebhookAddress, WebhookDelivery

ADDRESSES, LOG = "/admin/games/webhookaddress/", "/admin/games/webhookdelivery/"


def send_due():
    dispatcher = sending.Dispatcher()
    dispatcher.start_due()
    wait([attempt for _delivery, attempt in dispatcher.running.values()])
    dispatcher.store_finished()
    return WebhookDelivery.objects.get()


def post(address):
    return client.post(address.url, address.secret, "msg_1", '{"名":1}')


def test_a_failure_has_its_cause_and_no_redirect_is_followed(receiver, address):
    assert post(address) == Attempt("unreachable")
    receiver.up().status = 307
    assert post(address) == Attempt("redirect", 307)
    assert receiver.heard == [("msg_1", {"名": 1})]
    receiver.answer = lambda handler: handler.wfile.write(b"hello\r\n\r\n")
    assert post(address) == Attempt("broken")
    address.url = address.url.replace("http", "https")
    assert post(address) == Attempt("tls")


def self_signed(path):
    """Writes a certificate for loopback, and its key."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=own")
    day, pem = timedelta(days=1), serialization.Encoding.PEM
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, timezone.now() - day, timezone.now() + day
        )
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    return path


@pytest.mark.slow
def test_a_private_certificate_is_trusted_once_ssl_cert_file_has_it(
    receiver, address, tmp_path, monkeypatch, caplog
):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(own := self_signed(tmp_path / "own.pem"))
    receiver.socket = context.wrap_socket(receiver.socket, server_side=True)
    address.url = receiver.up().url.replace("http", "https")
    monkeypatch.setattr(client, "_tls_context", client._tls_context.__wrapped__)
    for trusted, attempt in [
        (self_signed(tmp_path / "other.pem"), Attempt("tls")),
        (tmp_path / "missing.pem", Attempt("tls")),
        (own, Attempt("", 204)),
    ]:
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        assert post(address) == attempt
    assert caplog.text.count("SSL_CERT_FILE cannot be read") == 1


@pytest.mark.slow
def test_an_answer_that_never_ends_is_cut_short(receiver, address, monkeypatch):
    def endless(start, more, pause):
        def answer(handler):
            handler.wfile.write(start)
            while True:
                handler.wfile.write(more)
                time.sleep(pause)

        return answer

    monkeypatch.setattr(client, "BODY_SECONDS", 600)
    receiver.up().answer = endless(b"HTTP/1.0 200 OK\r\n\r\n", b"x" * 4096, 0)
    assert post(address) == Attempt("", 200)
    monkeypatch.setattr(client, "DEADLINE_SECONDS", 0.1)
    receiver.answer = endless(b"HTTP/1.0 200 OK\r\nSlow: ", b"x", 0.01)
    assert post(address) == Attempt("timeout")


@pytest.mark.slow
def test_tries_back_off_for_days_and_a_resend_keeps_the_id(
    receiver, address, admin_client, monkeypatch
):
    events.send_test(address)
    receiver.up().status = 500
    first = send_due()
    assert (first.status, first.tries, first.http_status) == ("pending", 1, 500)
    assert send_due().tries == 1
    with monkeypatch.context() as patch:
        while due := WebhookDelivery.objects.get().next_try_at:
            patch.setattr(timezone, "now", lambda due=due: due)
            sending.store(sending.claim(address), Attempt("timeout"))
            last = due
    assert WebhookDelivery.objects.values_list("status", "tries").get() == ("failed", 13)
    assert last - first.created_at > timedelta(days=3)
    assert str(address) in admin_client.get("/admin/").text

    receiver.status = 200
    assert f"{LOG}{first.pk}/resend/" in admin_client.get(LOG).text
    admin_client.post(f"{LOG}{first.pk}/resend/")
    assert (send_due().status, receiver.forged) == ("delivered", 0)
    assert [message_id for message_id, _event in receiver.heard] == [first.message_id] * 2
    assert str(address) not in admin_client.get("/admin/").text


def test_a_lease_keeps_others_off_and_a_late_result_does_not_undo_a_resend(address):
    events.send_test(address)
    claimed = sending.claim(address)
    assert claimed and sending.claim(address) is None
    sending.resend(WebhookDelivery.objects.all())
    sending.store(claimed, Attempt("", 200))
    assert sending.claim(address)


def test_a_lost_secret_sends_nothing_unsigned(receiver, address, settings):
    receiver.up()
    events.send_test(address)
    settings.SECRET_KEY = "another"
    assert (send_due().cause, receiver.heard, receiver.forged) == ("no-secret", [], 0)


def test_old_deliveries_go_unless_they_are_still_being_tried(address):
    for _each in range(3):
        events.send_test(address)
    done, waiting, recent = WebhookDelivery.objects.order_by("pk")
    rows = WebhookDelivery.objects
    rows.exclude(pk=waiting.pk).update(status="delivered", next_try_at=None)
    rows.exclude(pk=recent.pk).update(created_at=done.created_at - timedelta(days=31))
    sending.prune()
    assert set(rows.all()) == {waiting, recent}


@pytest.mark.slow
def test_an_administrator_registers_and_tests_an_address(receiver, admin_client):
    form = {"url": receiver.up().url, "events": ["table.ended"], "enabled": "on"}
    page = admin_client.post(f"{ADDRESSES}add/", form, follow=True)
    address = WebhookAddress.objects.get()
    receiver.secret = address.secret
    assert address.secret in page.text and address.secret[6:] not in address.encrypted_secret
    change = f"{ADDRESSES}{address.pk}/change/"
    admin_client.post(change, form | {"games_webhookaddress_send_test": ""})
    assert send_due().status == "delivered"
    admin_client.post(change, form | {"new_secret": "on"})
    assert WebhookAddress.objects.get().secret not in ("", receiver.secret)


@pytest.mark.parametrize("url", ["ftp://venue.test/", "venue.test", "http://a:b@venue.test/"])
def test_only_a_plain_web_address_is_taken(admin_client, url):
    reply = admin_client.post(f"{ADDRESSES}add/", {"url": url, "events": ["table.ended"]})
    assert list(reply.context["adminform"].form.errors) == ["url"]


def test_no_permission_lets_anyone_else_in(address, client):
    events.send_test(address)
    staff = User.objects.create_user("staff", is_staff=True)
    staff.user_permissions.set(Permission.objects.all())
    client.force_login(staff)
    resend = f"{LOG}{WebhookDelivery.objects.get().pk}/resend/"
    for url in (f"{ADDRESSES}add/", f"{ADDRESSES}{address.pk}/change/", LOG, resend):
        assert client.post(url).status_code == 403

"""Tries, retries and the admin. tests/faults/test_webhooks.py has the real processes."""

import time
from concurrent.futures import wait
from datetime import timedelta

import pytest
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

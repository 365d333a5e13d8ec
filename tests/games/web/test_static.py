import gzip

import pytest

STYLES, ZIPPED = "/static/games/table.css", {"Accept-Encoding": "gzip"}


@pytest.mark.django_db
def test_a_stylesheet_is_compressed_and_not_sent_again(client):
    plain, small = client.get(STYLES).getvalue(), client.get(STYLES, headers=ZIPPED)
    sent = small.getvalue()
    assert gzip.decompress(sent) == plain and len(sent) < len(plain) / 2
    assert client.get(STYLES, headers=ZIPPED | {"If-None-Match": small["ETag"]}).status_code == 304


@pytest.mark.django_db
def test_a_page_is_not_compressed(client):
    """The size of a compressed page could give away a secret that is on it."""
    assert "Content-Encoding" not in client.get("/", headers=ZIPPED, follow=True)

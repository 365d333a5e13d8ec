from concurrent.futures import ThreadPoolExecutor

import pytest

from config.data_dir import stored_secret_key
from tests.running import RunningSite


def test_those_who_find_no_secret_key_agree_on_one(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(stored_secret_key, [tmp_path] * 8))
    assert len(key) >= 50


@pytest.mark.slow
def test_commands_run_together_on_a_new_database_all_succeed(tmp_path, postgres_url):
    with RunningSite(tmp_path, DATABASE_URL=postgres_url) as site, ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(site.run, ["issue_token"] * 3, ["a", "b", "c"]))) == 3


@pytest.mark.slow
def test_a_password_that_cannot_be_written_down_leaves_no_account(tmp_path):
    with RunningSite(tmp_path).past_set_up() as site:
        flags = ["--host=127.0.0.1", f"--port={site.port}", "--password-file=no/such/folder"]
        assert site.spawn("serve", *flags).wait(timeout=90) == 1
        assert "no/such/folder" in site.output.read_text()
        site.serve()
        assert site.admin_password

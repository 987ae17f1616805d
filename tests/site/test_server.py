import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException
from threading import Event

import pytest

from codebreaker_site.servers.site_relay import forward, running_site_relay
from tests.support.relays import eventually
from tests.support.web import Host


@pytest.fixture
def site(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "config.json").write_text('{"relays": ["wss://public.example"]}')
    with Host(tmp_path) as host:
        yield host


def get(site, path):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    return gzip.decompress(connection.getresponse().read())


@pytest.mark.parametrize(
    "path", ["/config.json", "/./config.json", "/assets/../config.json", "/%2e/config.json?x", "/CONFIG.json"]
)
def test_the_public_relays_are_never_served_however_the_path_is_spelt(site, path):
    assert json.loads(get(site, path)) == site.rooms


def test_the_sites_relay_stops_though_pages_go_on_polling():
    answers, has_stopped = [], Event()

    def poll(port):
        with suppress(OSError, HTTPException):
            while not has_stopped.is_set():
                answers.append(forward(port, "GET", f"/relay?topic={'0' * 64}", b"").status)

    with ThreadPoolExecutor(7) as threads, ExitStack() as running:
        port = running.enter_context(running_site_relay())
        for _ in range(6):
            threads.submit(poll, port)
        try:
            eventually(lambda: answers.count(200) > 50)
            threads.submit(running.close).result(timeout=30)
        finally:
            has_stopped.set()
